cases:
  the_hound_at_the_wrong_door:
    shape: mystery
    title: The Hound at the Wrong Door
    thing: the broken promise
    deed: swore an oath in a neighbour's name, and broke it
    goal: find who swore in {victim}'s name, and see the promise kept
    threat: the hound gets in
    feat: the matter of the misdirected hound
    offer: There is an oath-hound outside the house of {victim}, who has never promised anybody anything. {Patron} wants to know whose it is.
    brief: >-
      "It was the size of a terrier on Monday," says {patron}. "Now it looks in at the bedroom. Somebody went masked to the Hallowmas revel, gave
      {victim}'s name, and swore to something. If I knew who, and to what, it might still be kept. It has eaten the porch."
    scene:
      name: the garden of the besieged cottage
      text: The hound lies across the cabbages with its chin on the thatch. What remains of the porch is in splinters. From an upstairs window a basket has been let down, for groceries.
      again: It has grown. The tail is in the next garden.
      things:
        hound: It does not look savage. It looks like something that was told to wait, a long time ago.
        cabbages: Flat.
        porch: Chewed slowly, and without enjoyment.
        basket: The list says "Bread, candles, what have I done?"
      search: Look through what the hound has scratched up
      found: Between two enormous paws lies {prize}.
    gossip:
      - '"{Victim} would not even say see you tomorrow. Always put a perhaps."'
      - '"No dog without a promise, is what I say."'
      - '"Mine is only a little one. It sleeps on the bed."'
    motives:
      - name: the other hounds
        object: a butcher's bill for six dogs
        note: "{Antagonist} can never say no, has six hounds already, and swore in another's name for fear of a seventh."
        use: Have {antagonist}, who never could, practise saying no
        works: You ask for a shilling, a tooth and the loan of a roof. At the third "No", {antagonist} stands up straight and calls the dog.
        fails: '"Yes, of course, I will try," says {antagonist} wretchedly.'
      - name: envy
        object: a list of a neighbour's virtues, stabbed with a pen
        note: "{Antagonist} is sick of being told to be more like {victim}, and borrowed the name to get a stain on it."
        use: Tell {antagonist} that {victim} is no model, and has never helped a soul
        works: '"Then I could be the good one," says {antagonist} slowly. The hound''s ears go up.'
        fails: '"Even the dog prefers {victim}," says {antagonist}.'
    means:
      - name: the borrowed coat
        object: a laundry ticket for another person's coat
        note: The oath was sworn in {victim}'s coat, taken from the wash, and the hound is only following the smell.
        use: Tell the hound about the borrowed coat, and to smell who was inside it
        works: The hound takes one long sniff, and you see it understand. So does {antagonist}, who owns up while there is time.
        fails: The hound sniffs, and sneezes, and a chimney falls.
      - name: the hired name
        object: a pawn ticket for one name, overnight
        note: "{Victim}'s name was lifted from the parish register for one night, and whoever wore it will still answer to it."
        use: Call out "{victim}!" and see if {antagonist} still answers to it
        works: '"Yes?" says {antagonist}. There is no getting that back.'
        fails: "{Antagonist}'s neck goes rigid with not turning round."
    kit:
      name: Kennelman's aniseed
      text: To an oath-hound it smells like a very good excuse.
      use: Scatter the aniseed
      works: The whole pack goes off after it, wagging, wanting to believe.
    who:
      ask: Who swore in another's name?
      subject: the masked oath
      intro: '"The goose remembers midnight striking, and an owl mask. The mask maker sold three owls."'
      when: at midnight
      trace:
        object: the hound's collar
        note: The hound at {victim}'s door was born with {trace} on its collar, from whoever really swore.
      alibis:
        - {says: '"At midnight I had my head in the apple tub. It was stuck."', was: stuck in the apple tub}
        - {says: '"I was in the long dance, between two bears. You cannot leave the long dance."', was: in the long dance}
        - {says: '"I had gone to bed. I do not enjoy myself after ten."', was: in bed}
      witness: '"An owl had its hand up before the goose, very solemn. Then it went behind the tent to be sick, and it was {culprit}."'
      sighting: "{Witness} saw the owl who swore the oath take off the mask, and it was {culprit}."
      cornered: '"It was a party," says {culprit}. "Who brings a goose to a party?"'
      disproof:
        object: a fortune teller's list of clients
        note: A fortune teller had {liar} in her tent, next to the goose, as midnight struck.
      reason: out of shame at consulting a fortune teller
      confession: '"I asked if there would be a next year," says {liar}. "She gave me my penny back. And through the canvas I heard {culprit}, swearing away under the wrong name."'
      admission: "{Liar} was in the fortune teller's tent, and heard {culprit} swear in {victim}'s name."
      decide: You may say one name in the hound's ear. It will not be told twice.
      right: The great head comes off the thatch, unsure. Down the street a back door bangs, and {culprit} is away over the gardens.
      wrong: The hound goes and smells {accused} all over, before the whole street. Then it comes back, and it has stopped being patient.
    questions:
      - ask: To whom was the promise made?
        subject: the promise
        claim: the promise was made to {answer}
        told: The promise had been made to {answer}.
        intro: '"Three people were begging favours at the revel, and all are too proud to say whether they were let down. The hound has been bringing up bits of it."'
        answers:
          - name: the thatcher's widow
            about: The thatcher's widow wanted her roof mended with reed before the rains.
            choose: Go to the thatcher's widow
            trace: {object: something that the hound coughed up, note: "What came out of the hound at {victim}'s door is a wad of wet reed."}
          - name: the blind fiddler
            about: The blind fiddler wanted an arm to the fair, and a set of new strings.
            choose: Go to the blind fiddler
            trace: {object: something that the hound coughed up, note: "What came out of the hound at {victim}'s door is a coil of catgut and some rosin."}
          - name: the foundling boy
            about: The foundling boy wanted somebody to teach him his letters.
            choose: Go to the foundling boy
            trace: {object: something that the hound coughed up, note: "What came out of the hound at {victim}'s door is a slate pencil and the letter B."}
        witness: '"Every morning since the revel, {answer} has been out at the gate with a clean face, waiting for somebody."'
        lie: '"It was {wrong}," says {liar}. "Somebody really ought to go round there and help."'
        disproof:
          object: a dictated letter
          note: A letter from {wrong} tells of leaving the revel early, with no promise in {victim}'s name or any other.
        reason: to get somebody else to do a neglected kindness
        confession: '"I have been meaning to call on {wrong} for weeks," says {liar}. "I thought that you might. The one who got the promise is {answer}."'
        decide: "{Antagonist} has gone to buy a release from the promise, which would leave the hound with {victim} for good. At whose door?"
        right: Through a window at the end of the lane you see {answer} being offered a pen, and not yet taking it.
        wrong:
          kind: social
          text: You are made so welcome that it is clear nobody has come for months. It is mentioned that {answer} has a visitor too.
          goal: get away without promising to come back
          approaches:
            - Take your leave in the conditional | Clausecraft | You are out in a minute, bound to nothing, and mean to come anyway. | It takes an hour, and a puppy follows you down the path.
            - Do the favour, fast | Athletics | It is not well done, but it is done, and you run. | One thing leads to another. It is dusk when you get away.
    plan:
      - sign: Somebody is leaving meat at {place}, cut from fresh lies, to bring the hound on faster.
        way_in: Take up the bait
        done: The hound has been to {place}, fed, and gone back. It can now see over the church.
        after: There are paw prints here with ducks on them.
        obstacle:
          text: The bait is laid in a long line, and looks delicious. Two stray hounds have found it already.
          goal: clear the bait away
          approaches:
            - Tell the truth over each piece | Insight | They shrivel like slugs. Some of it you had not known yourself. | You shade one a little, and it doubles.
            - Drive off the strays and bury it | fight oath_hound | The bigger one goes, and the other was only a maybe. | They stand on you to eat.
      - sign: "{Target} has begun to remember things about the revel, and somebody at {place} is getting up a game of hide and seek."
        way_in: Stop {target} from agreeing to play
        done: "{Target} promised at {place} to hide until found, and nobody is looking."
        after: Now and then somebody thinks that they hear a cough.
        obstacle:
          kind: social
          text: A child who has been given a shilling is asking {target} to promise not to come out. There is a goose behind the child's back.
          goal: stop the promise
          approaches:
            - Outbid the shilling | Negotiation | For one and twopence the child forgets the whole game. | The child takes your money as a retainer, and carries on.
            - Drown the words with a song | Singing | The goose could not swear to a syllable. | You pause for breath at just the wrong place, and {target} is about to say it.
    late: There is a long crunch from the direction of the cottage. That was the stairs.
    approach:
      text: Every stray promise in the parish has smelt what is going on, and the lane is solid with dogs.
      goal: get through the pack
      approaches:
        - Walk through like somebody with a clear conscience | Composure | They sniff, and let you by. One licks your hand, and you remember a letter. | One of them knows you. You arrive with it hanging from your coat, baying.
        - Go along the wall | Climbing | They watch you pass with terrible, hopeful eyes. | The wall ends before the dogs do, and you wade the rest.
    showdown:
      kind: moral
      text: "{Antagonist} has a release written out, and a purse. The hound has followed you, and stands over the house like weather. \"It is not mine,\" says {antagonist}. \"Look, it does not even know me.\""
      goal: make {antagonist} own the promise
      approaches:
        - Say that it is not too late to keep it | Persuasion, difficult | "It would only take a few afternoons," says {antagonist}, amazed, and tears up the paper. | "It has been too late since the morning after," says {antagonist}.
        - Teach the hound its owner's voice | Animal Handling, difficult | {Antagonist} shouts "Get away!" and it sits, overjoyed. | It cannot hear you, up there.
        - Take the paper by force | fight antagonist | You feed it to the dog, and {antagonist} gives in. | You go into the water butt, and the dog drinks some of it.
    won: The promise is kept, late and not very well. The hound goes down a size each day, and is last seen chasing a bee. {Victim} comes out, and says that it will perhaps be a nice evening.
    spared: "{Antagonist} is let off with building a new porch, and is careful not to say by when."
    partly: "{Antagonist} is over the county line by dark, so you keep the promise yourself. The hound shrinks to a spaniel and stops there. {Victim} has bought it a dish."
    lost: It does not bite. It gets in, and lies down on {victim}'s chest, and is there every night from then on, with the weight of something that somebody else did.
