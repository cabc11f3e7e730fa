cases:
  side_two:
    shape: heist
    title: Side Two
    antagonist: wall_lord
    thing: the garden tape
    deed: seized the garden tape for arrears of rent
    goal: steal back the garden tape
    threat: "{victim} dies without hearing it"
    feat: the raid for the garden tape
    offer: "{Patron} wants a cassette stolen from the Dam. There is nothing on it, and it is needed by Thursday."
    brief: >-
      "Somebody left a recorder running in a garden, in the Still," says {patron}. "Forty-five minutes. A bee, a spoon in a cup, and near the end a woman says, Are you coming in?
      She was {victim}'s mother. {Antagonist} took it for rent. The doctor gives {victim} until Thursday."
    scene:
      name: the back room in Draught Row
      text: This is the cheapest street behind the Dam, where the shelter frays out. A cot has been pushed into the one calm corner. Beside it is a cassette player with its lid open, and a bailiff's notice is pasted to the wall.
      again: The breathing from the cot is a little further apart.
      things:
        cot: "{Victim} is asleep, with one finger resting on the Play button."
        player: The neighbours have each given a battery, and are sitting in the dark.
        notice: It lists one kettle, one chair, and one tape, blank.
      search: Look where the bailiffs put down their bags
      found: Kicked under the cot, and never missed, is {prize}.
    gossip:
      - '"I heard it once. You keep waiting for it to start, and then you do not want it to."'
      - '"{Victim} used to lend it to anyone who had had a death."'
      - '"They have put the rent up on the shadow of the wall now, as a separate item."'
    motives:
      - name: sleeplessness
        object: a doctor's bill for poppy syrup, marked No Effect
        note: "{Antagonist} lies awake listening for cracks in the Dam, and took the tape because nothing else brings sleep."
        use: Offer to listen for cracks tonight, so that {antagonist} can sleep
        works: '"You would have to do the north end too," says {antagonist}. "It ticks." The tape is held out, by somebody already half asleep.'
        fails: '"You would not know what was normal," says {antagonist}.'
      - name: the tenants' talk
        object: an informer's report on Draught Row
        note: "{Antagonist} took the tape because tenants who hear it start asking why shelter should cost anything."
        use: Say that the tenants have the tape by heart, and will talk anyway
        works: You open a window. Far below, the whole Row is standing in silence, and somebody is doing the spoon. {Antagonist} sees that the tape is the least of it.
        fails: '"Then they will not need the original," says {antagonist}.'
    means:
      - name: the false arrears
        object: a page cut from the rent book
        note: "{Victim} was paid up to Christmas, until {antagonist} had the room measured again with a shorter yard."
        use: Ask {antagonist} to measure this room with the same short yard
        works: You ask it loudly, and bailiffs pay rent too. One of them comes in with a ruler, and {antagonist} says that there has evidently been a slip, and here is the tape.
        fails: '"A yard is what I say it is," says {antagonist}. "It is in the lease."'
      - name: the bailiff's bell
        object: a wiring plan of the Keeper's rooms
        note: "{Antagonist} calls the bailiffs with a pedal under the carpet of each private room, and its wire runs along the skirting by the door."
        use: Coolly pull the wire of the bailiffs' bell out of the skirting
        works: "{Antagonist} treads on the carpet, and treads again, and is left doing a small dance, alone, with the red button forgotten. You take the tape."
        fails: You have put out the lamp in the fish tank.
    kit:
      name: Crack inspector's hammer
      text: Whoever carries it may go anywhere in the Dam, and is watched with dread.
      use: Tap the wall, and suck your teeth
      works: The bailiffs go to move their families. One of them gives you his keys.
    questions:
      - ask: Which way into the Dam is unwatched?
        subject: the way into the Dam
        claim: the unwatched way is {answer}
        told: The unwatched way into the Dam was {answer}.
        intro: '"There are three ways in, and bailiffs enough for two. Whichever they have been taken off, they will have handed in the kit for it."'
        answers:
          - name: the fish ladder
            about: The guards on the fish ladder stand all day in waders.
            choose: Go up the fish ladder
            trace: {object: a storeman's chit, note: "{Antagonist}'s storeman has taken back eight pairs of waders, not wanted this week."}
          - name: the turbine hall
            about: The guards in the turbine hall have to wear earmuffs.
            choose: Go through the turbine hall
            trace: {object: a storeman's chit, note: "{Antagonist}'s storeman has taken back eight pairs of earmuffs, not wanted this week."}
          - name: the old drain
            about: The guards in the old drain are issued with rat sticks.
            choose: Go in by the old drain
            trace: {object: a storeman's chit, note: "{Antagonist}'s storeman has taken back eight rat sticks, not wanted this week."}
        witness: '"I know one of the bailiffs. They have all been taken off {answer} to do evictions. He says that it is nice to get out and meet people."'
        lie: '"You could drive an ox through {wrong}," says {liar}. "There is never a soul there."'
        disproof:
          object: a bailiffs' tea order
          note: "{Antagonist}'s kitchen sends eight teas a night to {wrong}."
        reason: for the bailiffs' bounty
        confession: '"They give a turnip for everybody that you send to them, and it has been a thin month. It is {answer}, and I am sorry."'
        decide: The Dam goes up into the dark, with nine hundred lamps stuck to it. You pick your way in.
        right: At {answer} there is a stool with nobody on it, and a mug with a skin.
        wrong:
          text: Eight bailiffs look up from their tea. Beyond them is a passage, with an arrow pointing to {answer}.
          goal: get by the bailiffs
          approaches:
            - Say that you have come to pay some rent early | Deception | They have no procedure for it. You slip away while they look for a form. | Nobody has ever done that. One of them reaches for the bell, and you run.
            - Go through them before the mugs are down | Running | Not one of them is willing to spill it. | You are through, scalded, with whistles behind you.
      - ask: Where is the tape kept?
        subject: the tape's hiding place
        claim: the tape is in {answer}
        told: The tape was being kept in {answer}.
        intro: '"{Antagonist} has three private rooms, and keeps it in one. The box went out with that room''s rubbish, and could be anywhere by now. It might tell you something."'
        answers:
          - name: the conservatory
            about: The conservatory is where the Keeper grows tomatoes, and it is full of greenfly.
            choose: Try the conservatory
            trace: {object: an empty cassette box, note: "The box of {victim}'s tape has greenfly squashed in the hinge."}
          - name: the bathroom
            about: The bathroom has the last scented soap in the country, which is lavender.
            choose: Try the bathroom
            trace: {object: an empty cassette box, note: "The box of {victim}'s tape smells of lavender."}
          - name: the pledge room
            about: Everything in the pledge room is given a yellow ticket.
            choose: Try the pledge room
            trace: {object: an empty cassette box, note: "The box of {victim}'s tape has the corner of a yellow ticket stuck to it."}
        witness: '"The girl who does the floors heard a woman in {answer} ask if she was coming in. She said yes, and there was nobody there."'
        lie: '"It is in {wrong}," says {liar}. "On a cushion. I have practically seen it."'
        disproof:
          object: a plasterer's note
          note: A plasterer reports that {wrong} has been shut up for damp, and that {antagonist} has not set foot there for a month.
        reason: to go on listening at an air vent
        confession: '"There is a vent from {answer} that comes out behind the bins. I go every night. It is very faint. I know whose it is. I only wanted until the weekend."'
        decide: Three passages lead off the private landing, with carpet, each to one door. Somebody is coming up the stairs.
        right: You stop at the mouth of the passage to {answer}. It is the first time that you have heard a silence with a bee in it.
        wrong:
          text: The door clicks behind you, and there is no handle on this side. Through the wall, from {answer}, comes the chink of a spoon.
          goal: get out of the wrong room
          approaches:
            - Take off the lock plate | Repair | Four screws. You put them in a row for whoever has to mend it. | The whole door comes down, flat, like a drawbridge.
            - Go out of the window and along | Climbing | It is the lee side, and there are window boxes. | You regain the landing with a window box, having been admired by several streets.
    plan:
      - sign: "{Antagonist} has sent bailiffs to {place}, to seize anything that could play a tape."
        way_in: Stand up to the bailiffs
        done: The bailiffs have been through {place}, and have taken everything with a button on it, including coats.
        after: There are clean patches here, where things used to be.
        obstacle:
          kind: social
          text: They have a handcart and a warrant. An old man is sitting on his radio, and they are getting ready to lift both.
          goal: stop the seizure
          approaches:
            - Have everyone declare everything, slowly | Leadership | Everybody within a mile queues to ask whether a colander counts. The bailiffs' shift ends. | They take the colanders.
            - Find the fault in the warrant | Investigation | It stops eleven feet short of this place. You pace it out for them. | They have a pencil, and correct it.
      - sign: "{Antagonist} has bought up a small debt of {target}'s, and is sending to {place} to collect it in person-days."
        way_in: Settle {target}'s debt
        done: "{Target} has been marched from {place} to a hauling gang, over the price of two onions."
        after: "{Target}'s dinner is still here, with a stone on it."
        obstacle:
          text: It was two onions, and with interest it is eleven months. The collectors have brought a collar in {target}'s size.
          goal: keep {target} out of the collar
          approaches:
            - Beat them down | Negotiation | You get it to nine onions and your belt. | It is now a year, with the cost of the discussion.
            - Pay in kind | fight 2 wall_man as collector | They agree that nothing further is owing. | They add you to the bill, as wear and tear.
    late: A neighbour's child has come to find you. {Victim} has stopped taking water, and keeps asking if it is time to go in.
    approach:
      kind: stealth
      text: The last passage is so sheltered that the bailiffs have learned to hear. Two of them sit there in felt slippers, with their eyes shut.
      goal: get down the listening passage
      approaches:
        - Go in your socks, breathing when they do | Stealth | You pass between them like a thought. | You have lived all your life in a gale, and have no idea how loud you are. You finish at a run.
        - Make a noise like water getting through concrete | Deception | Both of them go to look, and not slowly. | One goes. The other shouts a warning, and you have to step over him.
    showdown:
      kind: social
      text: "{Antagonist} is sitting beside the machine, with the garden playing, and moves one finger to the red button. \"It records as well,\" you are told. \"Come any closer, and it will be forty-five minutes of us.\""
      goal: get the tape out unharmed
      approaches:
        - Notice that the tab has been snapped off | Electronics, difficult | {Victim} saw to that at the age of ten. You walk across while {antagonist} presses and presses, and take it out. | There is sticky tape over the hole. You stop where you are.
        - Sit down, and hear it to the end | Composure, difficult | The woman asks her question. Neither of you answers. The machine clicks off, and {antagonist} says, "Oh, take it." | You speak too soon, over the blackbird, and the finger tightens.
        - Fight {antagonist} for the tape | fight antagonist | You wind the loose loop back in with a pencil. | You lie on the carpet, listening to a bee.
    won: All Draught Row holds blankets over the cracks. {Victim} listens with eyes shut, through the bee and the spoon. "Are you coming in?" says the woman. "In a minute," says {victim}, and it is about that.
    spared: "{Antagonist} still keeps the Dam, but sends no more bailiffs to Draught Row."
    partly: "{Antagonist} gets away down a private stair with most of the tape trailing behind. You splice what is left. It comes to eleven seconds, and they are the right eleven."
    lost: On Thursday the neighbours do it themselves, from memory, with a comb for the bee. {Victim} thanks them, and says that it was very like.
