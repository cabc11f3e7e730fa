cases:
  the_heron_that_slept:
    shape: mystery
    title: The Heron That Slept
    thing: the Brass Heron
    deed: changed the Brass Heron for a copy
    goal: find who took the real Heron, and get it aboard the homeward boat
    threat: the boat sails with a fake
    feat: the affair of the Brass Heron
    offer: "{Patron} has had a good night's sleep, and is frantic about it."
    brief: >-
      "For three weeks that bird has screamed from dusk to dawn and pecked through four crates," says {patron}. "Last night, after twelve, not a sound. It is a copy.
      It took {victim} nine years to get it out of Berlin, and all {homelands} will be on the quay with flags. Somewhere in this town is a very loud heron."
    scene:
      name: the packing room
      text: A brass heron stands in an open crate, looking perfectly happy. The south wall has been pecked to the laths. Somebody's earmuffs hang on a nail.
      again: It has not moved. It is horrible.
      things:
        heron: Lovely work. It has no more wish to go anywhere than a bedstead.
        crate: The nails were drawn, and put back in the same holes.
        wall: Every mark is on one bearing, to a quarter of a degree.
        earmuffs: "{Victim} had grown fond of the noise, and only wore them for show."
      search: Go through the packing straw
      found: At the bottom, pecked once, is {prize}.
    gossip:
      - '"The street got up a petition about the noise. Now there is a baby that will not go off without it."'
      - '"They say that the fish have not come up that river since it left."'
      - '"{Victim} has been sitting on the stairs since six, holding a sardine."'
    motives:
      - name: the twelfth chair
        object: a dinner card with a gilt edge
        note: "{Antagonist} stole the Heron as the price of a seat in the Cabinet, the collectors' dining club."
        use: Tell {antagonist} how the Cabinet sneers at those who buy a seat
        works: You do the President's voice. {Antagonist} had really thought that they would be friends, and lets go of the cage.
        fails: '"They will get used to me," says {antagonist}.'
      - name: the only friend
        object: a snapshot of a heron, soft with handling
        note: "{Antagonist} once spent a lonely winter with only the Heron to talk to, and stole it rather than see it go."
        use: Ask {antagonist} what the Heron was looking at, all that lonely winter
        works: '"The window," says {antagonist}. "I thought it was looking at me." The cage is put down.'
        fails: '"It only screams because of the crate," says {antagonist}. "It knows me."'
    means:
      - name: the gramophone
        object: a record of river noises
        note: "{Victim}'s Heron was lured away with a record of its own river, and will go to anything that sounds like it."
        use: Call the Heron with a noise like its river
        works: It is mostly gargling, but the Heron comes through the bars to you like a javelin.
        fails: It is the wrong river.
      - name: the golf bag
        object: a brass feather, bent
        note: "{Victim}'s Heron was carried off head down in a golf bag, and has not forgiven whoever did it."
        use: Remind the Heron of the golf bag, and flick open the cage
        works: It has one thing to do before it goes home. {Antagonist} surrenders from the top of a cupboard.
        fails: It is too miserable to notice, and {antagonist} snaps the catch shut again.
    kit:
      name: Noise inspector's armband
      text: The municipality has one, and he is deaf.
      use: Call about the complaints
      works: The guards have not slept either. They beg you to take it away.
    who:
      ask: Who changed the Heron?
      subject: the copy
      intro: '"The copy has the dent that it got on Monday, on my head. Only three visitors have been let in since Monday."'
      when: at midnight
      trace: {object: the underside of the crate lid, note: "Whoever opened {victim}'s crate left {trace} under the lid."}
      alibis:
        - {says: '"At the pictures. It was the one with the gorilla. I stayed round twice."', was: at the pictures}
        - {says: '"Being sick over the side of a pleasure launch."', was: on a moonlight cruise}
        - {says: '"In a cell, for a misunderstanding about a fez."', was: in a police cell}
      witness: '"I met {culprit} on the back stairs at midnight, carrying something bulky and bleeding from a number of small holes, and was told that it was shaving."'
      sighting: "{Witness} met {culprit} on the packing room stairs at midnight, freshly pecked."
      cornered: '"Mosquitoes," says {culprit}. One of the bites has gone through a cigarette case.'
      disproof: {object: a gunsmith's receipt, note: "A receipt shows that an elephant gun was signed for by {liar} just before midnight, opposite the packing room."}
      reason: to hide having meant to shoot the bird
      confession: '"Three weeks without sleep," says {liar}. "I had the crate in my sights. Then {culprit} came in and stole the bird, and I could have cheered."'
      admission: "{Liar} was aiming a gun at the crate from across the street, and saw {culprit} take the Heron."
      decide: Everyone has been asked to step into the library. You have the hearthrug.
      right: The lights go out, a window breaks, and when they come on again there is no {culprit}. It is as good as a signature.
      wrong: You point at {accused}, who is taken away, calling for a solicitor. Somebody else slips out to catch a train.
    questions:
      - ask: Where could a screaming heron be hidden?
        subject: the noise
        claim: the Heron is hidden in {answer}
        told: The Heron had been hidden in {answer}.
        intro: '"There are just three places in town where nobody would notice that noise."'
        answers:
          - name: the boiler works
            about: The boiler works rings all night, and rains hot rivets.
            choose: Make for the boiler works
            trace: {object: a shredded cage cover, note: "The cloth that was thrown over {victim}'s Heron has a rivet caught in its hem."}
          - name: the parrot market
            about: The parrot market is ankle deep in millet.
            choose: Make for the parrot market
            trace: {object: a shredded cage cover, note: "The cloth that was thrown over {victim}'s Heron is full of birdseed."}
          - name: the school of opera
            about: The pupils at the school of opera live on violet throat pastilles.
            choose: Make for the school of opera
            trace: {object: a shredded cage cover, note: "The cloth that was thrown over {victim}'s Heron has a violet pastille stuck to it."}
        witness: '"I often pass {answer}, and I thought I had heard everything. Since last night there is a new one, with real feeling."'
        lie: '"I heard it in {wrong}," says {liar}. "You should have the whole place pulled down."'
        disproof: {object: a bailiff's notice, note: "A notice served on {patron} by mistake shows that {wrong} has been shut and silent since Friday."}
        reason: to be rid of a noisy place for good
        confession: '"Very well, it is in {answer}. But the other place will reopen, you know," says {liar}, "and I have heard it."'
        decide: The boat has hoisted her blue peter, and {antagonist} has ordered a van. One address, driver.
        right: Under all the din of {answer} runs one thin note, like a saw going through a heart.
        wrong:
          text: Nothing here is both brass and a bird. Then every dog in town turns its head towards {answer}.
          goal: get across town
          approaches:
            - Commandeer a tram | Driving | You did not know that they could leave the rails, and nor did the passengers. | You are obliged to call at all stops.
            - Take to the roofs | Acrobatics, harm | Six streets, five washing lines, one awning. | There is no awning. There is a cucumber frame.
    plan:
      - sign: An expert has called the press to {place}, to certify that the copy is genuine and has simply calmed down.
        way_in: Upset the expert
        done: It has been announced at {place} that the Heron is cured, and need not go home at all.
        after: People here think that you are making a fuss about a contented bird.
        obstacle:
          kind: social
          text: He has a pointed beard and a cheque in his pocket, and is unscrewing his pen.
          goal: stop the certificate
          approaches:
            - Ask him to date your cigarette lighter | Ancient Lore | He says Sassanid. The reporters close their notebooks. | He says Woolworth's, and gets a laugh.
            - Blot the cheque for him, in public | Sleight of Hand | It flutters down in front of the press. | You produce his hotel key, and are misunderstood.
      - sign: "{Target} has told everyone at {place} about recognising that scream. A long black car has drawn up."
        way_in: Get {target} away from the car
        done: "{Target} has been taken for a drive from {place}, leaving one shoe."
        after: The shoe has been put on a ledge, in case.
        obstacle:
          kind: chase
          text: The door is open, and a gloved hand is helping {target} in by the hair.
          goal: get {target} out of the car
          approaches:
            - Shoot out a tyre | Shooting | The car sits down, and {target} leaves by the other door. | You get the spare.
            - Step on to the running board | fight 2 gunsel | They get out, one at each corner. | You are wiped off with the door.
    late: Three blasts come from the harbour. They are taking in the gangway.
    approach:
      kind: stealth
      text: Two hired guns are on the door, with cotton wool in their ears and red eyes.
      goal: get past the guards
      approaches:
        - Walk up behind them | Stealth | You could have brought a band. | One turns round to yawn. You get in, followed by a bullet.
        - Explain in dumb show that you are the relief | Disguise | They embrace you and go to bed. | They let you in, and go to ask the boss about overtime.
    showdown:
      kind: social
      text: '{Antagonist} has the cage in one hand and a revolver in the other, and is explaining everything. You hear only what falls between screams. The Heron has its beak through the bars, pointing south.'
      goal: get the Heron away from {antagonist}
      approaches:
        - Cup your ear until {antagonist} comes closer | Deception, difficult | Nobody can bear to waste an explanation. At one yard you take the gun. | {Antagonist} begins writing it down for you.
        - Shoot the catch off the cage | Shooting, difficult | Eleven pounds of brass goes through the skylight, towards the harbour. | You ring it like a bell, and it finds a higher note.
        - Use your fists | fight antagonist | The Heron falls silent, to watch. | You go down, and it is almost peaceful.
    won: It screams for eleven days at sea. Then {victim} stands it in the shallows of its own river, and it is a brass bird, rather dented. Round its feet the water begins to flicker with fish.
    partly: "{Antagonist} leaves by the skylight with one brass leg. The Heron goes home and stands on the other, as herons do, but at night it mutters."
    lost: The copy is carried up from the quay under a canopy. The oldest woman there looks at it for a moment, thanks {victim} very much, and goes indoors.
