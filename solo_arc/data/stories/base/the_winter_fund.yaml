cases:
  the_winter_fund:
    shape: mystery
    title: The Winter Fund
    thing: the winter fund
    deed: emptied the winter fund
    goal: find who emptied the winter fund, and get it back
    threat: "{victim} is sentenced for it"
    feat: the business of the winter fund
    offer: "{Patron} says that the winter fund has been stolen, and that they have locked up the wrong person."
    brief: >-
      "Two hundred households paid into that box," says {patron}. "On Saturday it was full of gravel. They have
      taken up {victim}, who kept the key, and who once walked four miles to return a button. The hearing is the day after tomorrow."
    scene:
      name: the counting room
      text: The strongbox stands open on the table, still full of gravel. There is one window, painted shut, and a stove that nobody has had the heart to light.
      again: Somebody has put a cloth over the strongbox.
      things:
        strongbox: The lock has not been forced. It has been treated, if anything, with respect.
        gravel: It was weighed out to the ounce, so that the box would feel right to lift.
        window: Eleven coats of paint. Nothing has come through it but daylight, and not much of that.
        stove: Cold, and laid ready. {Victim} did it on Friday, for the morning.
      search: Go over the room on your hands and knees
      found: Far back under the stove, where a broom would miss it, is {prize}.
    gossip:
      - '"I had eleven weeks in that box."'
      - '"{Victim}? Could not steal a glance."'
      - '"It will be a hard frost this year. It always is, when you cannot afford one."'
    motives:
      - name: debts
        object: a moneylender's letter, much folded
        note: "{Antagonist} took the fund to pay a moneylender, who is owed that very sum and will not wait another week."
        use: Offer to stand by {antagonist} against the moneylender
        works: Nobody has offered before. {Antagonist} sits down on the sacks, and asks whether you would mind carrying them.
        fails: '"You have not met him," says {antagonist}, and takes a fresh grip.'
      - name: old grudge
        object: a petition, stamped REFUSED
        note: The fund once refused a load of fuel to {antagonist}'s dearest friend, who did not see the spring. The theft is revenge.
        use: Name the households who will freeze as {antagonist}'s friend did
        works: You have got as far as the fourth old woman when {antagonist} asks you to stop, and pushes the sacks across.
        fails: '"Then they will know what it is like," says {antagonist}.'
    means:
      - name: wax
        object: a cake of wax with a key pressed into it
        note: The strongbox key was copied in wax while {victim} slept through a sermon.
        use: Say that the key was copied, and ask to see {antagonist}'s keys
        works: The third key is brand new, and has wax in its teeth. {Antagonist} lets go of the sacks.
        fails: '"Wax," says {antagonist}. "You are going to hang me with a candle?"'
      - name: hinge pins
        object: a little hinge punch, bright with oil
        note: The strongbox was opened from the back, by its hinges. {Victim}'s key was never needed.
        use: Tell {antagonist} exactly how the hinges were done
        works: You get one detail wrong on purpose. {Antagonist} corrects you, hears it, and gives up.
        fails: '"Very clever," says {antagonist}. "It sounds as though you did it."'
    kit:
      name: Fuel carrier's apron
      text: Nobody has ever looked at the face above one.
      use: Put on the apron, and make a delivery
      works: The lookouts hold the gate for you, and one of them asks about prices.
    who:
      ask: Who emptied the winter fund?
      subject: the theft
      intro: '"It was sound on Friday at dusk. Only three others knew that it was here that night, and not at the bank."'
      when: on Friday night
      trace:
        object: the lining of the lid
        note: Whoever emptied {victim}'s strongbox left {trace} on the lining of the lid.
      alibis:
        - {says: '"Friday? Cards, until the candle went. I lost, so I remember."', was: losing at cards}
        - {says: '"I was sitting up with a neighbour''s cough. It is no better, thank you."', was: sitting up with a sick neighbour}
        - {says: '"In bed by nine. Some of us have the gift."', was: asleep in bed}
      witness: '"I do not sleep, so I look out. {Culprit} went up those stairs three times on Friday night with a heavy sack, and each time came down with one that chinked."'
      sighting: "{Witness} saw {culprit} carry sacks up to the counting room on Friday night, and others down."
      cornered: '"{Witness} should get more sleep," says {culprit}. "Gravel is not a crime." Nobody had said what was in the sacks.'
      disproof:
        object: the night watch's notebook
        note: The night watch noted {liar} loitering behind the counting room on Friday at midnight.
      reason: to hide a courtship
      confession: '"I was waiting for somebody," says {liar}, going red. "Somebody who did not come. {Culprit} came, though, and had a sack, and did not see me."'
      admission: "{Liar} was waiting for a sweetheart behind the counting room, and saw {culprit} go in with a sack."
      decide: The magistrate will give you as long as it takes to eat a pear. You may say one name.
      right: The magistrate stops chewing, and sends for {culprit}. The constable comes back alone. The bird has flown, and will be making for the money.
      wrong: They bring {accused} in, and it is believed, and {victim} is let go. The money is not found. A week later somebody else leaves town, in a new coat.
    questions:
      - ask: Where is the money hidden?
        subject: the hiding place
        claim: the money is hidden in {answer}
        told: The money was hidden in {answer}.
        intro: '"It weighs as much as a calf, and every cart out of town has been searched. I can think of three places where nobody goes."'
        answers:
          - name: the ice house
            about: The ice house is packed to the roof with wet sawdust.
            choose: Make for the ice house
            trace: {object: one of the fund's own coin bags, note: "One of the bags that {victim} sewed for the fund is empty, and caked with wet sawdust."}
          - name: the old tannery
            about: The old tannery stains everything that enters it red.
            choose: Make for the old tannery
            trace: {object: one of the fund's own coin bags, note: "One of the bags that {victim} sewed for the fund is empty, and stained red."}
          - name: the pigeon loft
            about: The pigeon loft is ankle deep in grey feathers.
            choose: Make for the pigeon loft
            trace: {object: one of the fund's own coin bags, note: "One of the bags that {victim} sewed for the fund is empty, but for some grey feathers."}
        witness: '"There has been a light in {answer} two nights running. I took it for a ghost, but it swore when it dropped something."'
        lie: '"Try {wrong}," says {liar}, rather quickly. "I saw sacks go in there with my own eyes."'
        disproof:
          object: a bricklayer's bill
          note: A bricklayer's bill shows that {wrong} was bricked up a month ago. Nothing has gone in since.
        reason: to keep searchers away from a private still
        confession: '"All right. I keep a small still behind {answer}, and I did not want boots all round it. That is where the sacks went."'
        decide: There is time to try one place before {antagonist} has the money away.
        right: There are fresh wheel marks outside {answer}, and they go in deeper than they come out.
        wrong:
          text: Nobody has been near the place for weeks. From the roof you see a lantern moving at {answer}, on the far side of town.
          goal: get across town in time
          approaches:
            - Run for it, over the back walls | Athletics | You arrive with most of your skin. | You arrive late, and have been heard coming for some time.
            - Talk a carter into the gallop of his life | Persuasion | The horse has been waiting years to be asked. | He takes you round by the main road, ringing his bell.
    plan:
      - sign: Word comes that a stranger is going round {place}, buying drinks for anyone who remembers {victim} spending freely.
        way_in: Stop the stranger who is buying witnesses
        done: Three people at {place} have now sworn that {victim} was seen with gold.
        after: People here have been paid to remember things, and do not like to meet your eye.
        obstacle:
          kind: social
          text: The stranger has a purse, a pen, and a statement already written out. A small queue has formed.
          goal: stop the false statements
          approaches:
            - Tell the queue that it is the real thief who is paying | Persuasion | One of them had nine weeks in that box. The stranger leaves without the pen. | They think about it, and about the drink, and stay in line.
            - Lift the signed statements | Stealth | They make a short, bright fire. | You come away with the stranger's laundry list.
      - sign: Somebody has been asking at {place} when {target} is likely to be alone.
        way_in: Keep {target} company
        done: "{Target} has vanished from {place}. A hat has been found, and nothing under it."
        after: Nobody has seen {target}. They have started to use the past tense.
        obstacle:
          text: Two shapes come out of the shadows behind {target}, and one of them shakes out a sack.
          goal: save {target} from the ambush
          approaches:
            - Shout for the watch, in several voices | Deception | The shapes count the voices, and go. | They have heard that one.
            - Put yourself in front | fight 2 minion as lurker | They leave the sack behind. | You are put down, and stepped over.
    late: The bell is ringing for the hearing. Whatever you know now will have to do.
    approach:
      kind: stealth
      text: "{Antagonist} has hired two lookouts, who are sharing a pipe at the only gate."
      goal: get past the lookouts
      approaches:
        - Go along the ditch | Stealth | You come up inside, wet to the chest and unannounced. | A duck objects. You get in, with a whistle blowing behind you.
        - Tell them what they are guarding | Persuasion | Both have mothers who paid in. They go home. | They let you by, and one of them runs ahead to say so.
    showdown:
      kind: social
      text: "{Antagonist} has the last of the sacks on a handcart, and a crowbar within reach. \"It is only money,\" you are told, by somebody who has not slept for thinking about it."
      goal: get the fund away from {antagonist}
      approaches:
        - Say that the whole town is a minute behind you | Deception, difficult | {Antagonist} listens, hears a dog bark, and lets go of the cart. | {Antagonist} listens, and hears nothing at all.
        - Kick out the cart's linchpin | Athletics, difficult | The wheel goes one way, and all of {antagonist}'s hopes the other. | You kick the wheel. It is a good wheel.
        - Take it by force | fight antagonist | The handcart rolls to a stop, and it is over. | You are left sitting against the wall, counting your teeth.
    won: The fund is counted twice, in public, and is one coin over. {Victim} is let out, and will not rest until its owner is found.
    partly: "{Antagonist} gets away with one sack in three. {Victim} is cleared, and it will be a thin winter, but everyone will see the end of it."
    lost: The money is never seen again. That winter people burn their fences, and then their chairs.
