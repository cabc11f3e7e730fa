cases:
  carrying_the_treble:
    shape: journey
    title: Carrying the Treble
    antagonist: unringer
    thing: the new bell
    deed: set out to silence a hamlet's only bell
    goal: get the new bell to High Lonesome
    threat: the last ringer there drops
    feat: the carrying of the bell to High Lonesome
    offer: "{Patron} has a bell, a mule and forty miles of wild country, and needs somebody to join them up."
    brief: >-
      "The bell at High Lonesome cracked nine days ago," says {patron}. "Since then {victim} has been keeping the moor off with a saucepan.
      Here is the new one. Its tongue is tied, for it must speak first in its own tower. {Antagonist} thinks that the moor should have them, and has sandals on."
    scene:
      name: the foundry yard
      text: The bell sits on a sledge in a nest of straw, about the size of a curled-up calf. A mule is looking at it. On the wall hangs a map, done in chalk for ease of correction.
      again: The mule has not changed its opinion.
      things:
        bell: Round the lip it says I AM SMALL BUT I KEEP ON.
        sledge: Wheels are no good out there. The roads take them personally.
        mule: Her name is Notwithstanding.
        map: High Lonesome is at the top, and has been rubbed with a thumb.
      search: Go through the packing straw
      found: Somebody has tucked {prize} under the bell.
    gossip:
      - '"Eleven houses and a pig, High Lonesome. But it is a nice pig."'
      - '"On a north wind you can hear the saucepan. It is getting slower."'
      - '"I shared a cart with an Unringer once. I only found out when he got off."'
    motives:
      - name: the cradle
        object: a baby's cap, with wool sewn over the ears
        note: "{Antagonist}'s child died under a belfry whose ringers would not stop for one hour's sleep, and so every bell is to be silenced."
        use: Offer {antagonist} the hour of silence that the child never had
        works: You lift a hand, and the saucepan stops. The moor, astonishingly, waits too. At the end of it {antagonist} gets out of the way.
        fails: '"It is twenty years late," whispers {antagonist}.'
      - name: the voice in the moor
        object: a diary of listening, mostly blank
        note: "{Antagonist} once heard the moor begin a sentence, which a bell drowned, and wants no bell there so that it can finish."
        use: Tell {antagonist} how the moor's sentence was going to end
        works: '"By return of post," you say. {Antagonist} has always been afraid that it was that, and sits down in the heather.'
        fails: '"It began with my name," whispers {antagonist}.'
    means:
      - name: the vow
        object: a copy of the Unringers' vow
        note: "{Antagonist} has sworn before a goose never to make any metal sound, even by accident."
        use: Cover yourself in spoons, which {antagonist} has vowed not to jingle
        works: There is nowhere that {antagonist} can lay a finger on you. You jingle past.
        fails: "{Antagonist} has brought mittens."
      - name: the felt
        object: a draper's bill for sixty yards of felt
        note: The felt in which {antagonist} means to smother the bell was bought cheap, and shrinks in the wet.
        use: Kick the water butt over {antagonist}'s cheap felt, to shrink it
        works: The great smothering cloth draws up to the size of a waistcoat, with {antagonist} in it.
        fails: The butt is full of heather.
    kit:
      name: Unringer's grey habit
      text: It folds as small as a bun, makes no rustle, and has room inside for a friend.
      use: Put the habit on, and a fold of it on the mule
      works: The brethren cannot ask who you are without speaking, and so do not.
    questions:
      - ask: Which road is going to High Lonesome this week?
        subject: the roads
        claim: the road that goes there is {answer}
        told: The road that went to High Lonesome that week was {answer}.
        intro: '"Three roads go north, and they take it in turns to arrive. A boy got down from there on Sunday, too tired to say by which."'
        answers:
          - name: the Drovers' Way
            about: The Drovers' Way is red clay from end to end.
            choose: Take the Drovers' Way
            trace: {object: the messenger boy's stocking, note: "The boy who brought {victim}'s message down wore stockings caked with red clay."}
          - name: the Corpse Road
            about: The Corpse Road runs under yews, and is deep in their needles.
            choose: Take the Corpse Road
            trace: {object: the messenger boy's stocking, note: "The boy who brought {victim}'s message down had yew needles in his stockings."}
          - name: the Tinners' Trod
            about: The Tinners' Trod glitters with mica.
            choose: Take the Tinners' Trod
            trace: {object: the messenger boy's stocking, note: "The boy who brought {victim}'s message down wore stockings that glitter."}
        witness: '"I put my ear to {answer} this morning, and there was a saucepan at the end of it."'
        lie: '"You want {wrong}," says {liar}. "And since you are going that way, there is a small parcel."'
        disproof:
          object: a road-herd's tally
          note: By a road-herd's tally, {wrong} goes to the seaside this week, and nowhere near {victim}.
        reason: to get a parcel carried for nothing
        confession: '"It is a friend''s birthday, and carriage is ninepence," says {liar}. "I did not think about the hamlet. Take {answer}."'
        decide: The parish bell fades behind you. Three roads lie in the heather, pretending to be asleep.
        right: You set foot on {answer}, and it gathers itself and goes north like a dog that knows the house.
        wrong:
          text: By noon you can smell seaweed. Away across a bog, {answer} is striding uphill without you.
          goal: get the sledge across the bog
          approaches:
            - Let the mule choose the line | Animal Handling | She has known all along, and does not rub it in. | She thinks it over until evening, and then crosses.
            - Get in the traces and haul | Athletics, harm | The bog lets go with a kiss. | You get there, with something torn in your back.
      - ask: Which gate of High Lonesome is still standing?
        subject: the gates
        claim: the gate still standing is {answer}
        told: The last true gate was {answer}.
        intro: '"There were three gates in the hamlet wall. The moor has swallowed two, and keeps their shapes up, for bait."'
        answers:
          - name: the Pig Gate
            about: The Pig Gate is painted blue.
            choose: Make for the Pig Gate
            trace: {object: a splinter with a message tied to it, note: "{Victim} has sent down a splinter of the last true gate, and there is blue paint on it."}
          - name: the Peat Gate
            about: The Peat Gate was charred in an old fire.
            choose: Make for the Peat Gate
            trace: {object: a splinter with a message tied to it, note: "{Victim} has sent down a splinter of the last true gate, and it is charred."}
          - name: the Bride Gate
            about: The Bride Gate is carved all over with hearts.
            choose: Make for the Bride Gate
            trace: {object: a splinter with a message tied to it, note: "{Victim} has sent down a splinter of the last true gate, with half a heart cut in it."}
        witness: '"I had a look from the ridge. Birds will only perch on {answer}."'
        lie: '"Go in at {wrong}," says {liar}. "A friend of mine hung that gate. It will be there when the hills are not."'
        disproof:
          object: a hinge with heather growing through it
          note: The moor has had a hinge of {wrong} in its mouth, so that gate is gone from {victim}'s wall.
        reason: out of pride in a friend's carpentry
        confession: '"It went first," says {liar}. "He never could hang a gate. It is {answer} that is left, and his rival made it."'
        decide: There is the hamlet, with the moor heaped round it like a wave. All three gates look perfectly sound.
        right: You rap on {answer}, and get a splinter. Nothing was ever so welcome.
        wrong:
          kind: strange
          text: The latch is soft, and the gateposts swallow. Along the wall, somebody is waving a dishcloth from {answer}.
          goal: get out of the moor's mouth
          approaches:
            - Point out that the bell is not yet delivered, and so not forfeit | Clausecraft | The moor puts you down, and wipes you. | It chews the point for an hour, and then spits you out.
            - Back the mule, hard | Riding | You come out like a cork. | You come out, less one boot and all hope of surprise.
    plan:
      - sign: Grey figures have turned up at {place}, carrying a great deal of felt.
        way_in: Stop the muffling of {place}
        done: A little warning bell at {place} has been stuffed, and the ground there has begun to stretch.
        after: Every sound is a little duller here, and nothing is quite where it was.
        obstacle:
          text: Three Unringers are packing a little warning bell with felt, and passing up more in perfect silence.
          goal: keep the bell sounding
          approaches:
            - Start a song with a chorus | Singing | One of them was a sailor, and cannot help it. The others lead him away. | They wait, with pity, until you stop.
            - Get to the rope and pull | Bell Ringing | The felt shoots out like a cough. | It says "fub".
      - sign: "{Antagonist} has heard that {target} is in favour of bells, and has sent novices to {place} to offer a long retreat."
        way_in: Keep {target} out of the cloister
        done: "{Target} has been led away from {place} in a grey hood, to be quiet somewhere."
        after: A small grey card has been left here. It says HUSH.
        obstacle:
          kind: stealth
          text: Two large novices have {target} by the elbows and a hand over the mouth. Under their rule, silence is consent.
          goal: let {target} be heard refusing
          approaches:
            - Creep up with a pin | Stealth | A novice yells, and is so ashamed that he lets go. | He bears it like a saint.
            - Break it up | fight 2 minion as novice | They fall without a sound. {Target} says "No", for some minutes. | You are laid down softly, from a height.
    late: The wind is in the north, and there are long gaps in the saucepan.
    approach:
      text: The Unringers have sat down across the street, forty of them, with their arms linked.
      goal: get the bell to the tower
      approaches:
        - Take the sledge over the pigsty roof | Athletics | It comes down at the tower door, with the pig's compliments. | It goes through. You arrive late, with the pig.
        - Show them what is coming over the wall behind them | Persuasion | They had pictured it as more peaceful. A gap opens. | They shut their eyes, and you have to drag it round by the ditch.
    showdown:
      text: The bell is on the hoist and the heather is in the street. {Antagonist} stands on the tower stair, with a knife laid against the rope. "Listen," comes the whisper. "It is nearly quiet."
      goal: get the bell hung and rung
      approaches:
        - Go up the outside and untie the tongue | Climbing, difficult | You get the knot in your teeth, and the bell does the rest. | The ivy unpicks your fingers, and puts you back in the street.
        - Untie it and ring it where it hangs, one foot inside the tower | Bell Ringing, difficult | One foot is enough. The note knocks the knife down the stairs. | It swings out of the doorway before you can touch the knot.
        - Fight your way up the stair | fight antagonist | The knife goes tinkling down, the loudest thing that {antagonist} has ever done. | You count the steps with your spine.
    won: It has a high, cross, wide-awake voice, and the moor goes back over the wall like a scolded dog. They have to unbend {victim}'s fingers from the spoon.
    partly: The bell speaks, a little late. {Antagonist} walks off into the heather, which keeps four of the houses. Everyone moves up, and the pig comes indoors.
    lost: The saucepan stops a little before dawn. It is a lovely piece of moor, and in one place there is rhubarb.
