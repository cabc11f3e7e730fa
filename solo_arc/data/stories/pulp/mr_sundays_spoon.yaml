cases:
  mr_sundays_spoon:
    shape: journey
    title: Mr Sunday's Spoon
    antagonist: big_game
    thing: the horn spoon
    deed: hunted an old man for his address
    goal: take Mr Sunday home, wherever that is
    threat: the snow shuts the passes
    feat: the journey with Mr Sunday
    offer: "{Patron} knows a retired tram conductor who was collected at the age of five, and whose spoon has started to point."
    brief: >-
      "He was shown at the Paris Exhibition, and afterwards nobody had kept the address," says {patron}. "All they left him was that spoon. Now it has woken up.
      {Victim} went ahead to scout the line, and has stopped cabling. And {antagonist} has heard of a valley that has been robbed only once."
    scene:
      name: Mr Sunday's lodgings
      text: Mr Sunday sits on his suitcase, in his conductor's overcoat. The spoon hangs from the gas bracket on a thread, straining east. Over the bed is an old poster.
      again: He has wound the clock again, in case he has to come back.
      things:
        suitcase: It holds two shirts, and presents for people of every age, since he does not know who there is.
        spoon: It is a child's. Somebody carved a hare on it, to make him eat.
        poster: THE WILD BOY OF THE ROOF OF THE WORLD. He says that he was mostly cold.
      search: Go through the papers on the washstand
      found: Under an old bill for one boy, carriage paid, is {prize}.
    gossip:
      - '"Thirty years on the number six, and he always looked up when it snowed."'
      - '"He has one word of the language. Nobody ever told him what it means."'
      - '"{Antagonist} has ordered two hundred empty crates."'
    motives:
      - name: the father's diary
        object: a page from an expedition diary
        note: "{Antagonist} means to strip the valley out of jealousy. The explorer who took the boy was {antagonist}'s father, and seemed to love nothing else."
        use: Have Mr Sunday say whom {antagonist}'s father really loved
        works: '"He cried at night, and called me by your name," says Mr Sunday. The rifle sinks.'
        fails: '"I shall see what was so wonderful," says {antagonist}, "and have it stuffed."'
      - name: the wager
        object: a leaf from a club betting book
        note: "{Antagonist} has bet everything on being the first explorer to find Mr Sunday's valley again, and is following him there to win."
        use: Tell {antagonist} that the bet is lost, as {victim} must have got there first
        works: Second. {Antagonist} tries the word over, and has no further interest in the place.
        fails: '"Staff do not count," says {antagonist}.'
    means:
      - name: unpaid bearers
        object: a wage book with nothing in the last column
        note: "{Antagonist}'s gun bearer has not been paid since Aden, and has been selling the cartridges."
        use: Invite {antagonist} to fire, since the cartridges have been sold
        works: Click. Click. The gun bearer is studying the view.
        fails: He had kept one back, and it takes off your hat.
      - name: the one word
        object: a note in a scout's handwriting
        note: "{Victim} found out that Mr Sunday's one word calls a child in to supper in those hills, and that a whole valley would know it."
        use: Have Mr Sunday shout his one word, and bring out the valley
        works: It goes round the peaks. Then it comes back in an old woman's voice, and the slopes stand up, full of people.
        fails: His voice is not what it was on the trams.
    kit:
      name: Conductor's bell punch
      text: Mr Sunday had one just like it, and was never disobeyed while holding it.
      use: Let Mr Sunday ask them to move along, please
      works: He rings twice. They move right down inside.
    questions:
      - ask: Which pass was the boy brought out by?
        subject: the pass
        claim: the way home is over {answer}
        told: The boy had been brought out over {answer}.
        intro: '"The spoon points through a mountain, which is no help. There are three passes. If anything he wore has survived, it may show which."'
        answers:
          - name: the Salt Stair
            about: The Salt Stair crusts everything white.
            choose: Take the Salt Stair
            trace: {object: a child's felt boot, note: "A boot from the Exhibition, traced by {victim}, has salt in its seams."}
          - name: the Juniper Gap
            about: The Juniper Gap is carpeted with sharp little needles.
            choose: Take the Juniper Gap
            trace: {object: a child's felt boot, note: "A boot from the Exhibition, traced by {victim}, is stuck full of little needles."}
          - name: the Red Saddle
            about: The Red Saddle is all crimson clay.
            choose: Take the Red Saddle
            trace: {object: a child's felt boot, note: "A boot from the Exhibition, traced by {victim}, has crimson clay on the sole."}
        witness: '"I met an old man who drove mules for that expedition. They came down {answer}, with one of the specimens walking behind, crying. He never took another job."'
        lie: '"It was {wrong}," says {liar}. "It is in all the books."'
        disproof: {object: a survey report, note: "A survey sent for by {patron} shows that {wrong} was under a glacier until 1911."}
        reason: to protect a page sent in to a guidebook without going
        confession: '"The muleteers all say {answer}. I sent in that page from Nice," says {liar}. "It is in its ninth edition."'
        decide: The road ends at a cairn. Mr Sunday says that he is sorry, it all looked bigger then.
        right: Half way up {answer} Mr Sunday stops needing his stick. He has begun to walk like somebody from here.
        wrong:
          text: The path ends at a gorge, with the remains of a rope bridge. On the far side is {answer}.
          goal: get an old man over the gorge
          approaches:
            - Cross with him on your back | Climbing, harm | He tells you to hold very tight, please. | The last rope parts, and you arrive by swinging, face first.
            - Shoot a line across | Shooting | He goes over in the suitcase, with dignity. | It takes eleven shots, and tells everyone where you are.
      - ask: Which village is his?
        subject: the village
        claim: his village is {answer}
        told: Mr Sunday had been born in {answer}.
        intro: '"There are three beyond the passes, and so near home the spoon will only spin. But somebody there has been sending out a parcel every year, addressed to The Boy."'
        answers:
          - name: the village of the orchards
            about: The village of the orchards dries apricots on every roof.
            choose: Go to the village of the orchards
            trace: {object: an undelivered parcel, note: "A parcel for The Boy, sent on by {victim}, holds a jersey for a child of five and some dried apricots."}
          - name: the village of the lake
            about: The village of the lake lives on little smoked fish.
            choose: Go to the village of the lake
            trace: {object: an undelivered parcel, note: "A parcel for The Boy, sent on by {victim}, holds a jersey for a child of five and a smoked fish."}
          - name: the village of the cliffs
            about: The village of the cliffs gathers wild honey.
            choose: Go to the village of the cliffs
            trace: {object: an undelivered parcel, note: "A parcel for The Boy, sent on by {victim}, holds a jersey for a child of five and a piece of honeycomb."}
        witness: '"There is a house in {answer} where they lay one bowl too many, with no spoon. I was told not to ask."'
        lie: '"He is from {wrong}," says {liar}. "They would make him very welcome."'
        disproof: {object: a tax collector's list, note: "A list copied by {victim} shows that nobody lived in {wrong} until after the boy was taken."}
        reason: for fear that he would find nobody left
        confession: '"It is {answer}. But she was ninety when I last heard," says {liar}, "and the others would have pretended."'
        decide: Three threads of smoke rise below you. Somewhere between, the sun winks on a telescopic sight.
        right: At a field wall a mile short of {answer}, Mr Sunday puts his hand into a hole without looking, and takes out a toy.
        wrong:
          text: They are very kind, and nobody is missing. They think that it was {answer}, across the river.
          goal: get over the river before dark
          approaches:
            - Borrow a yak | Riding | It is like fording on a sofa. | It gets there, after stopping in the middle to think, in full view.
            - Ask for the short way | Languages | Forty children show you the ford. | You are taken to see a waterfall first.
    plan:
      - sign: "{Antagonist} has wired to {place} that a valuable exhibit has escaped, and offers a reward."
        way_in: Deal with the reward notice
        done: Mr Sunday's face is posted up all over {place}, with his catalogue number.
        after: People here look at Mr Sunday and do sums.
        obstacle:
          kind: social
          text: A policeman is comparing Mr Sunday with a description, and has got as far as "property of".
          goal: get Mr Sunday past the police
          approaches:
            - Run him up a passport | Forgery | He is now a Swiss, and takes to it. | The ink comes off on the policeman.
            - Ask the policeman to read that part aloud | Persuasion | He starts to, and stops, and tears it across. | He reads it well.
      - sign: "{Target} is thought to know the way, and {antagonist}'s beaters are closing on {place}."
        way_in: Get {target} out of the drive
        done: "{Target} was netted at {place}, and has been carried off on a pole."
        after: There is a tethered goat here, and nobody will say why.
        obstacle:
          kind: chase
          text: A line of men with gongs is driving {target} towards a net covered with leaves.
          goal: get {target} through the line
          approaches:
            - Lay a false trail | Tracking | The whole hunt goes off after your other socks. | They have a very good dog.
            - Break the line | fight 2 gunsel as beater | Both finish in their own net. | You are beaten, in time with the gongs.
    late: A flake settles on Mr Sunday's sleeve. He looks at it, and picks up the suitcase.
    approach:
      kind: stealth
      text: "{Antagonist}'s camp lies right across the path, with sentries, a bath tent and two hundred crates."
      goal: get through the camp
      approaches:
        - Go through inside a crate | Stealth | Mr Sunday says that they have improved. | The spoon raps on the side the whole way.
        - Put a cartridge in the camp stove | Demolitions | Everyone runs to save the dinner. | It goes off late, and lights you beautifully.
    showdown:
      kind: social
      text: '{Antagonist} is sitting on a shooting stick at the last bend, rifle across knees. "Thank you, I can find it from here. I shall want the old fellow too. One likes to have the set."'
      goal: stop {antagonist} from reaching the village
      approaches:
        - Fire at the snow overhead | Shooting, difficult | The mountain shuts the road like a door, with you on the right side. | A little falls down your neck.
        - Say that it is not sporting | Etiquette, difficult | A sitting conductor, out of season. {Antagonist} turns slowly crimson, and lowers the rifle. | {Antagonist} offers you a hundred yards' start.
        - Rush the gun | fight antagonist | It goes end over end into the gorge, and is a long time about it. | The butt meets you half way.
    won: A very old woman looks at the spoon, and then at him, and tells him off. {Victim}, who has been here a week with a broken ankle, translates. It is about being late for supper. You leave the place off your map.
    partly: "{Antagonist} gets away, with a bearing. Mr Sunday is home, and spends his first evening there showing them how to take down a bridge."
    lost: You bring him back to his lodgings. He thanks you for the outing. The spoon is put in a drawer, where it can be heard.
