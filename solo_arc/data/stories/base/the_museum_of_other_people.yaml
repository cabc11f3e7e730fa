cases:
  the_museum_of_other_people:
    shape: heist
    open: hero
    title: The Museum of Other People
    thing: your lost keepsake
    deed: collected what people could not bear to lose
    goal: take back {thing} from {antagonist}
    threat: the collection is sealed up for ever
    feat: the affair of the private museum
    offer: "{Patron} spent a day helping to dust a private collection, and saw {thing} there, with your name on the label."
    brief: >-
      "{Antagonist} only collects what somebody misses," says {patron}. "Dolls, mostly. Spectacles. And {thing}, with a card saying how badly you are taking it.
      {Victim} wrote the cards, and tried to tell people, and has not been seen. There is one last party, and then it is all to be walled up, to keep."
    scene:
      name: the cleaners' cupboard
      text: There is just room for two among the mops. A plan of the house has been drawn on a duster, and a copied label is pinned to the door.
      again: The mops have closed ranks.
      things:
        mops: One is kept for tears. Owners are sometimes invited.
        duster: It is accurate, except where it has been used.
        label: It gives your name, a date, and the words STILL LOOKING. FINE EXAMPLE.
      search: Go through the sweepings
      found: In the third bucket is {prize}.
    gossip:
      - '"{Antagonist} offered me a fortune for a comb that a friend left me. I said no, and have not seen it since."'
      - '"It is not for what any of it would fetch. That is what gives me the creeps."'
      - '"The food at those parties is wonderful, and nobody goes twice."'
    motives:
      - name: the empty case
        object: a label with nothing on it but a name
        note: "{Antagonist} has never had anything worth missing, and takes other people's treasures in the hope of feeling it. The first case has always been empty."
        use: Ask what {antagonist} would miss, and why the first case is empty
        works: '"I thought that it might rub off," says {antagonist}, and opens both hands.'
        fails: '"I am still choosing," says {antagonist}.'
      - name: the bailiffs
        object: a bailiff's list, yellow with age
        note: Bailiffs once took everything from {antagonist}, down to a wooden duck, and the collection is a way of getting even.
        use: Ask about the wooden duck that the bailiffs took
        works: '"It had one wheel," says {antagonist}, and is still describing it as you take what you came for.'
        fails: '"I have eleven ducks now," says {antagonist}.'
    means:
      - name: list of owners
        object: the index of owners
        note: "{Victim} copied out the address of everyone whom {antagonist} has robbed."
        use: Say that you have written to everyone who was robbed
        works: Somebody knocks below. {Antagonist} imagines four hundred of them, and lets go.
        fails: '"Oh, good," says {antagonist}. "I love to watch them."'
      - name: master catch
        object: a cabinet maker's drawing
        note: One catch under {antagonist}'s chair opens every case in the collection.
        use: Kick the catch under the chair, and open every case
        works: Four hundred lids rise. {Antagonist} tries to run to all of them, and forgets about you.
        fails: It is the other chair.
    kit:
      name: Cotton handling gloves
      text: Whoever wears them is assumed to be allowed.
      use: Put on the gloves, and carry something in
      works: A keeper hurries to unhook the threads, and begs you to mind the step.
    questions:
      - ask: Which way in is unwatched?
        subject: the way in
        claim: the unwatched way is {answer}
        told: The unwatched way in was {answer}.
        intro: '"There are three ways in, and only two watchers since the economies. {Victim} knew which was left, and used it."'
        answers:
          - name: the linen chute
            about: The linen chute is furred with lint.
            choose: Go up the linen chute
            trace: {object: a label writer's scarf, note: "The scarf that {victim} used to wear for slipping out unseen is furred with lint."}
          - name: the fish door
            about: The step of the fish door glitters with scales.
            choose: Go in by the fish door
            trace: {object: a label writer's scarf, note: "The scarf that {victim} used to wear for slipping out unseen glitters with scales."}
          - name: the masons' hole
            about: The masons' hole is edged with wet mortar.
            choose: Go through the masons' hole
            trace: {object: a label writer's scarf, note: "The scarf that {victim} used to wear for slipping out unseen is stiff with mortar."}
        witness: '"A cat goes in by {answer} every night, and {antagonist} cannot abide cats. So nobody is looking."'
        lie: '"Use {wrong}," says {liar}. "Nobody ever does."'
        disproof:
          object: a watcher's complaint
          note: A watcher has complained in writing of being posted at {wrong} every night, in a draught.
        reason: to keep the way clear for a theft of their own
        confession: '"It is {answer}. The first present I was ever given is in there. I have been getting up my nerve for weeks."'
        decide: The guests are arriving at the front, with their handkerchiefs ready.
        right: You come through {answer} into a hush that smells of polish.
        wrong:
          text: A watcher looks up from his supper, straight at you. It should have been {answer}.
          goal: get past the watcher
          approaches:
            - Say that you are an exhibit | Deception | He looks at your face, and believes it. | He goes to check the list, shouting.
            - Be gone before he swallows | Running | He decides that it was the cheese. | He raises the house with his mouth full.
      - ask: Which gallery holds {thing}?
        subject: the gallery
        claim: you should look in {answer}
        told: "{Antagonist} kept {thing} in {answer}."
        intro: '"Everything has been moved for the party. There are three galleries, and you will have time for one."'
        answers:
          - name: the Gallery of Regret
            about: The cases in the Gallery of Regret are lined with red velvet.
            choose: Search the Gallery of Regret
            trace: {object: an offcut with your name pinned to it, note: "The lining that {antagonist} ordered for your case is red velvet."}
          - name: the Gallery of Hope
            about: The cases in the Gallery of Hope are lined with yellow straw.
            choose: Search the Gallery of Hope
            trace: {object: an offcut with your name pinned to it, note: "The lining that {antagonist} ordered for your case is plaited straw."}
          - name: the Gallery of Grudges
            about: The cases in the Gallery of Grudges are lined with lead.
            choose: Search the Gallery of Grudges
            trace: {object: an offcut with your name pinned to it, note: "The lining that {antagonist} ordered for your case is a soft grey metal."}
        witness: '"I carried a case with your name on it into {answer}. You have a good spot, by the lamp."'
        lie: '"You are in {wrong}," says {liar}. "I should not go and look, really."'
        disproof:
          object: a programme for the party
          note: The programme lists every exhibit in {wrong}, and yours is not among them.
        reason: to spare you the rest of the label
        confession: '"It is {answer}. There is more on the card. It is all true, and I did not think you should have to read it."'
        decide: Three arches, and beyond each the small bright cases going on and on.
        right: You do not need the label. Even from the door of {answer}, your whole body knows.
        wrong:
          text: Mittens, teeth, a dog's collar. None of it is yours, and the guests are coming. You want {answer}.
          goal: get through the party
          approaches:
            - Join the tour | Composure | You murmur with the rest, and peel off. | They stop at a rattle, and you say what you think.
            - Go from case to case on all fours | Stealth | You see some very good shoes. | A musical box goes off.
    plan:
      - sign: "{Antagonist}'s buyer is at {place}, asking people what they would save from a fire."
        way_in: Stop the buyer
        done: Everybody at {place} has lost one small thing, and has been told that you provoked it.
        after: People here keep touching the place where something used to be.
        obstacle:
          kind: social
          text: The buyer is charming, and people are fetching their treasures out to show.
          goal: send the buyer away with nothing
          approaches:
            - Get them all to lie | Leadership | The buyer leaves with a cherished mop. | An old man has already got out the baby clothes.
            - Take the buyer's notebook | Sleight of Hand | Without it the buyer cannot tell what anything means. | You get the buyer's lunch.
      - sign: At {place} they say that {antagonist} means to try a living exhibit, and has asked who would miss {target}.
        way_in: Keep {target} out of the collection
        done: "{Target} has gone from {place}. A large crate went at about the same time."
        after: It turns out that a good many people miss {target}.
        obstacle:
          text: Two packers are coming up behind {target} with a quantity of soft wrapping.
          goal: stop the packers
          approaches:
            - Swear that nobody can stand {target} | Deception | They leave, disappointed. You have some explaining to do. | They can see that you care.
            - Pack the packers | fight 2 minion as packer | You mark the crate THIS WAY UP, and turn it over. | You are wrapped, beautifully, and are some time getting out.
    late: Word comes that the masons are mixing the mortar for the last doorway, and they are paid by the job.
    approach:
      kind: puzzle
      text: The passage to your alcove is strung with threads, and every thread has a bell.
      goal: cross the belled floor
      approaches:
        - Step through them | Acrobatics | You arrive in an attitude, in silence. | You arrive like a festival.
        - Find where they are all tied off | Observation | One knot, and they sigh to the floor. | That was the one for the big bell.
    showdown:
      kind: social
      text: 'The case is empty. {Antagonist} is sitting beside it with {thing}, waiting to see your face. "Oh, that is lovely," you are told. "Hold that."'
      goal: take back {thing}
      approaches:
        - Look as though you do not care | Composure, difficult | It is the hardest thing you ever did. {Antagonist}, disgusted, has no further use for the exhibit. | Your eyes go to it, once.
        - Tip over the next case, and grab | Athletics, difficult | {Antagonist} dives to save a stranger's teapot, and you have what you came for. | It is bolted down.
        - Take it by force | fight antagonist | You undo the fingers one at a time. | {Antagonist} makes a note for the label.
    won: You leave with {thing}, and nobody writes down how you look. {Victim} is found in a store room, catalogued, and knows every owner by heart. For a month there are people crying in doorways over spoons.
    partly: "{Antagonist} escapes with the best of the collection. But you have {thing}, and you keep stopping under lamps to make sure."
    lost: The last stone goes in, and behind it in the dark is {thing}, perfectly safe. You find that you can still picture every detail. That was never collected.
