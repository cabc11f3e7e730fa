cases:
  home_for_supper:
    shape: journey
    title: Home for Supper
    antagonist: land_agent
    thing: the runaway boy
    deed: hunted a child who had got out of the hill
    goal: get the runaway boy home to {victim}
    threat: the hill counts its children
    feat: the walk home with the hill's boy
    offer: "{Patron} has found a boy of six in the hen house, wearing clothes sixty years out of fashion. He says that he is late for supper."
    brief: >-
      "He was paid as rent, and he has got out," says {patron}. "If he eats at his own table before the hill's next count, he is a resident, and cannot be touched.
      His twin, {victim}, is still living, and still lays two places. But the farm has strayed, and {antagonist} is already asking at doors."
    scene:
      name: the hen house
      text: The boy is sitting in a nesting box with a hen on his knee. There is a label tied to his smock. He has drawn his house on the wall, in case that helps.
      again: He asks whether it is time to go yet, and whether he will be in trouble.
      things:
        boy: His name is Pip. He thinks that he has been gone since about three o'clock.
        hen: She has decided that he is an egg.
        label: '"One, male, fair. Received with thanks."'
        house: A square, with smoke. Two people of the same size are holding hands outside.
      search: Turn out the boy's pockets and the straw
      found: Along with a conker that is still fresh, there is {prize}.
    gossip:
      - '"I have seen no boy. I have been not seeing him all morning, and gave him a bun."'
      - '"If one gets out, they will all want to. That is what I pray, anyhow."'
      - '"Sixty years, and {victim} has never once bolted the door."'
    motives:
      - name: the Agent's label
        object: a label, brown with age
        note: "{Antagonist} was paid to the hill as a child, ran home once, found the door bolted, and hunts the boy in the belief that no child is ever wanted back."
        use: Show {antagonist} that this door, at least, was never bolted
        works: "{Antagonist} looks at the light on the step for a long time. \"So it can be done,\" you hear, and the arm comes down."
        fails: '"They leave it open for the cat," says {antagonist}.'
      - name: the hill's favourite
        object: a memorandum, written on slate
        note: The hill cannot sleep without the boy's humming, and {antagonist} must bring him back or take his place.
        use: Teach {antagonist} the boy's tune, to hum the hill to sleep
        works: It has four notes. {Antagonist} tries it, rustily, and far away something enormous turns over and settles.
        fails: "{Antagonist} tries, and only gravel comes."
    means:
      - name: floorboards
        object: a pair of boots, filled with earth
        note: "{Antagonist} has no strength except when standing on bare soil."
        use: Lure {antagonist} off the bare soil and onto the flagstones
        works: "{Antagonist} follows you onto the flags, and is suddenly somebody small and old who would like a chair."
        fails: "{Antagonist} has brought soil, in both pockets."
      - name: the wrong twin
        object: the counterfoil of a rent receipt
        note: The receipt that {antagonist} carries has {victim}'s name on it, for the twins had changed smocks.
        use: Make {antagonist} read out the wrong twin's name on the receipt
        works: It is for a child of six called {victim}. There is no such child, and a Freeholder's servant cannot say that there is.
        fails: "{Antagonist} says that the hill has never been able to tell people apart, and does not propose to start."
    kit:
      name: Pair of folding stilts
      text: Child's size, and they go in a pocket. The ground cannot feel who is on them.
      use: Put the boy on the stilts
      works: The garden takes him for two hurdles going home. He has never been so happy.
    questions:
      - ask: Which way has the farm gone?
        subject: the strayed farm
        claim: the farm has gone to {answer}
        told: The farm had gone to {answer}.
        intro: '"It winters in one of three places. {Victim} sends a card every year, to anyone who might see a boy, and always forgets the address."'
        answers:
          - name: the Saltings
            about: Sea lavender grows all over the Saltings.
            choose: Take the road to the Saltings
            trace: {object: this year's card, note: "This year's card from {victim} has a sprig of sea lavender pressed in it."}
          - name: the High Fells
            about: Nothing grows on the High Fells but bilberries.
            choose: Take the road to the High Fells
            trace: {object: this year's card, note: "This year's card from {victim} has a bilberry stain on it."}
          - name: the Hop Country
            about: In the Hop Country everything smells of brewing.
            choose: Take the road to the Hop Country
            trace: {object: this year's card, note: "This year's card from {victim} smells strongly of beer."}
        witness: '"A farm went by me last month, making for {answer}. Somebody was at the gate, looking back down the road."'
        lie: '"It is {wrong} you want," says {liar}. "A long way, for a child. You had better leave him with me until spring."'
        disproof:
          object: a pinder's list of stray farms
          note: By the pinder's list, neither {victim}'s farm nor any other has come to {wrong} this year.
        reason: from a longing to keep the boy
        confession: '"I knew one that size," says {liar}. "That one has not got out. Go to {answer}, and keep him wrapped up."'
        decide: The road forks three ways. The boy has stopped asking if it is far, which is worse.
        right: On the way to {answer} you find a rut as wide as a barn, and a dropped gatepost. He knows the gatepost.
        wrong:
          text: There is nothing ahead but country. From a rise the boy points out his own smoke, miles off towards {answer}, and then falls asleep standing up.
          goal: carry the boy across country
          approaches:
            - Take him on your back | Athletics | He weighs six years, and not sixty-six. You make good time. | You have to rest, and wherever you sit the ground takes a note.
            - Beg a lift from a passing copse | Folklore | It sets you down at the turning, and gives him a nut. | It takes you, and tells every tree that it meets.
      - ask: Which way into the farmyard is not the hill's ground?
        subject: the way into the yard
        claim: the safe way in is {answer}
        told: The safe way into the yard was {answer}.
        intro: '"{Antagonist} will have bought up the ground all round. But the family made one way in with their own hands, out of stuff that was never the hill''s."'
        answers:
          - name: the cart gate
            about: The cart gate is paved with oyster shells.
            choose: Go in by the cart gate
            trace: {object: a page of the Agent's survey, note: "{Antagonist}'s survey of the farm says \"Cannot feel anything through these shells.\""}
          - name: the orchard stile
            about: The path from the orchard stile is made of broken crockery.
            choose: Go in by the orchard stile
            trace: {object: a page of the Agent's survey, note: "{Antagonist}'s survey of the farm says \"Cannot feel anything through all these teacups.\""}
          - name: the duck walk
            about: The duck walk is laid with old ship's planks.
            choose: Go in by the duck walk
            trace: {object: a page of the Agent's survey, note: "{Antagonist}'s survey of the farm says \"Cannot feel anything through this timber.\""}
        witness: '"{Victim} has worked on {answer} every evening for sixty years. Says that it is for somebody to come home by."'
        lie: '"I should use {wrong}," says {liar}. "Nobody has sold that. Who would sell that?"'
        disproof:
          object: a conveyance, with a muddy seal
          note: The right of way over {wrong} was sold to {antagonist} last week, for nine shillings.
        reason: to hide having sold a right of way
        confession: '"Nine shillings," says {liar}. "I did not know what it was wanted for. It is {answer} that nobody could buy."'
        decide: There is the farm, with a candle in the window. All round it the fields are lying much too still.
        right: You step onto {answer}. It is exactly wide enough for a child.
        wrong:
          text: The boy sinks to the knees, quite gently, and says "Oh, not again." You can see {answer} a few yards off.
          goal: pull the boy out
          approaches:
            - Heave | Athletics, harm | The ground keeps one clog. | He comes out, and something in your shoulder does too. The whole field is awake.
            - Give the ground his label instead | Clausecraft | It only ever read the label, and swallows it contentedly. | It lets go to read, and then bellows.
    plan:
      - sign: "{Antagonist} has chalked up an offer at {place}, of a year's rent free for news of a boy."
        way_in: Stop anybody at {place} from talking
        done: Somebody at {place} has had a year's rent forgiven, and the neighbours have broken their windows.
        after: Everyone here is looking at everyone else's new shoes.
        obstacle:
          kind: social
          text: A man with five children of his own is reading the offer for the third time.
          goal: keep the boy from being sold
          approaches:
            - Have everybody claim it at once | Leadership | Ninety people have seen him, in ninety directions. | They shuffle. Nobody wants to be the first to lie to a hill.
            - Add a nought to the wrong figure | Forgery | It now offers to charge a year's rent. The man goes home. | The chalk wriggles back.
      - sign: The hill's count must come out right, and {antagonist} has been measuring {target} at {place}, as a stopgap.
        way_in: Keep {target} above ground
        done: The ground opened at {place} and took {target}, on account.
        after: There is a patch of very new turf here, and people walk round it.
        obstacle:
          text: A boundary stone has come up behind {target}, and a neat oblong of ground has begun to sag.
          goal: get {target} off that spot
          approaches:
            - Show that an adult is not legal tender | Law | The ground firms up, with a bad grace. | It is prepared to give change.
            - Topple the stone | fight merestone | It fits the hole exactly. | It leans on you until you see its point.
    late: A long way behind you, slow as thunder, something has started counting.
    approach:
      kind: stealth
      text: Between the yard and the door lies the kitchen garden, and it has been dug over very recently, from below.
      goal: get the boy across the garden
      approaches:
        - Make a game of not touching the ground | Acrobatics | Bucket, barrow, cold frame, bench. He wins. | He wins. You put a foot in the onions, and they shriek.
        - Send the hen first | Animal Handling | Every clod turns to follow her. | She will not leave him, and you all go together, clucking.
    showdown:
      text: The door is open, and there is a smell of dumplings. {Antagonist} rises out of the path with an arm across the way. "Come along, Pip," says a voice like a spade. "You have had your outing."
      goal: get the boy to the table
      approaches:
        - Claim a tenant's right to feed any traveller | Law, difficult | One meal. {Antagonist} has allowed it before seeing what it will do. | "He is not a traveller. He is a sum."
        - Throw him to the door | Athletics, difficult | He goes over the arm, shouting with joy, and two old hands catch him. | The arm gets longer. You turn it into a swing, and keep hold.
        - Stand between them | fight antagonist | You are still holding on when you hear a spoon. | It is like wrestling a landslip.
    won: '"You have got old," says the boy, with his mouth full. "You have got mud on your smock," says {victim}, and then has to go and see to something in the scullery.'
    spared: The hill writes the boy off, and {antagonist}, who is still hanging about the gate, is sent out a dumpling.
    partly: He gets one mouthful down before {antagonist} sinks away to report. It is ruled to be worth the summers. Each autumn {victim} walks him to the hill, and each spring is there early.
    lost: He goes quite cheerfully, and says to tell them that he will not be long. {Victim} washes up two plates.
