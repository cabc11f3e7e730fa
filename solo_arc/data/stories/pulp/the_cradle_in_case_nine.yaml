cases:
  the_cradle_in_case_nine:
    shape: heist
    title: The Cradle in Case Nine
    antagonist: curator
    thing: the cradle
    deed: kept a village's cradle under glass
    goal: steal {thing} from {antagonist}'s museum
    threat: the baby is born without it
    feat: the affair of case nine
    offer: "{Patron} needs a museum robbed by Thursday, or sooner if the pains start."
    brief: >-
      "Everyone in the valley was rocked in it, for six hundred years," says {patron}. "It was borrowed in 1896, to be drawn. There has not been a child born there since.
      Now there is one due in {victim}'s house, against all reason, and the cradle knows. It is rocking so hard for the door that {antagonist} has ordered concrete."
    scene:
      name: the tea room opposite the museum
      text: Your table has a view of the steps. A plan of the galleries has been laid out in sugar lumps, and the tea in the cups is tilting slowly from side to side.
      again: The waitress has cleared away the east wing.
      things:
        steps: A cement mixer is being carried up them, by six men, like a dignitary.
        plan: The cruet is Case Nine. The label there says CEREMONIAL TROUGH.
        tea: It keeps the time of a lullaby. The whole street has been yawning for a week.
      search: Look under the table that the attendants use
      found: Folded under the short leg is {prize}.
    gossip:
      - '"I went in to look at the coins, and woke up at closing time with my thumb in my mouth."'
      - '"They do say that it is better cared for here."'
      - '"The whole valley is knitting. They have had thirty-eight years to get the wool in."'
    motives:
      - name: the monograph
        object: the proofs of a very long book
        note: "{Antagonist} has written nine hundred pages proving that the cradle is a trough for sacrifices, and would be ruined by a baby in it."
        use: Offer {antagonist} the chance to be the first to prove that it is no trough
        works: '"A Trough Reconsidered," says {antagonist} slowly, and wanders off to find a pencil.'
        fails: '"The tooth marks are ritual," says {antagonist}.'
      - name: insomnia
        object: a chemist's bill for veronal, cancelled
        note: "{Antagonist} can sleep nowhere but beside the cradle, and would sooner set it in concrete than let it go."
        use: Tell {antagonist} that there is a spare bed in the valley, next to the cradle
        works: '"Would they have me?" says {antagonist}, and takes the other end.'
        fails: '"I have tried the country," says {antagonist}. "It has owls."'
    means:
      - name: the loan slip
        object: a yellowed slip in a museum envelope
        note: "{Antagonist} has been hushing up the loan slip, which shows that the cradle was borrowed for a fortnight."
        use: Quote the loan slip, and work out the fine
        works: At a penny a day, compounded, it comes to the building. {Antagonist} prefers to return the item.
        fails: "{Antagonist} produces a date stamp, and renews it."
      - name: the lullaby
        object: a scrap of music, in pencil
        note: "{Victim} has sent the valley's lullaby, which nobody within ten feet of the cradle can stay awake through."
        use: Stop your ears and sing the lullaby
        works: "{Antagonist} gets as far as \"How dare,\" and is lowered on to a bench."
        fails: You are flat, and it merely makes everyone want a glass of water.
    kit:
      name: Nanny's cape and perambulator
      text: No door in Europe is closed to them.
      use: Wheel the perambulator straight at the guards
      works: They carry it the rest of the way for you, on tiptoe.
    questions:
      - ask: Which way in is not wired?
        subject: the alarms
        claim: the way that is not wired is {answer}
        told: The way in with the dead alarm was {answer}.
        intro: '"There are three ways in, and the rocking has shaken the alarm off one of them. An electrician has been to look, and gone away for a part."'
        answers:
          - name: the skylight
            about: The skylight is thick with pigeon feathers.
            choose: Go in by the skylight
            trace: {object: an electrician's cap, note: "The electrician whom {antagonist} sent to the dead alarm came back with feathers on his cap."}
          - name: the coke chute
            about: The coke chute blackens whatever goes near it.
            choose: Go in by the coke chute
            trace: {object: an electrician's cap, note: "The electrician whom {antagonist} sent to the dead alarm came back with his cap black."}
          - name: the casting shop
            about: The casting shop is white with wet plaster.
            choose: Go in by the casting shop
            trace: {object: an electrician's cap, note: "The electrician whom {antagonist} sent to the dead alarm came back with plaster on his cap."}
        witness: '"The museum cat goes in and out by {answer} all night now. It used to bring the fire brigade."'
        lie: '"Use {wrong}," says {liar}. "About eleven would be best. Could you wear something light?"'
        disproof: {object: a fire brigade report, note: "The brigade has told {antagonist} that a moth set off the bells at {wrong} last night."}
        reason: to sell a picture of your arrest
        confession: '"It is {answer}. The Illustrated pays five guineas for a burglar," says {liar}. "I would have sent you a print."'
        decide: Midnight. The street lamps are nodding on their stalks.
        right: You go through {answer} with no more noise than a letter.
        wrong:
          text: A bell the size of a soup tureen draws back its hammer. You should have used {answer}.
          goal: deal with the bell
          approaches:
            - Put your hat in it | Sleight of Hand | It goes off like a distant bee, though a light comes on somewhere. | It eats the hat, and clears its throat. You run.
            - Get among the waxworks of Early Man | Disguise | A torch rests on you, and passes on. | An attendant knows that there were only four. You evolve, and run.
      - ask: Where has the cradle been moved?
        subject: the cradle
        claim: the cradle has been moved to {answer}
        told: The cradle had been moved to {answer}.
        intro: '"It broke Case Nine on Sunday. They have wedged it in one of three rooms, among things too heavy to mind."'
        answers:
          - name: the Whale Room
            about: The Whale Room still drips oil, after sixty years.
            choose: Make for the Whale Room
            trace: {object: a splintered wedge, note: "A wedge that {antagonist} used on the cradle is soaked in fishy oil."}
          - name: the Armoury
            about: Everything in the Armoury is pink with metal polish.
            choose: Make for the Armoury
            trace: {object: a splintered wedge, note: "A wedge that {antagonist} used on the cradle is smeared with pink polish."}
          - name: the Mummy Gallery
            about: The Mummy Gallery sheds threads of brown linen.
            choose: Make for the Mummy Gallery
            trace: {object: a splintered wedge, note: "A wedge that {antagonist} used on the cradle has old brown linen caught in it."}
        witness: '"They have had to change the man in {answer} three times. They keep finding him curled up."'
        lie: '"It is in {wrong}," says {liar}. "And while you are there, you might bring out my umbrella."'
        disproof: {object: a seismograph tracing, note: "A tracing made for {antagonist} shows that {wrong} is the only still room in the building."}
        reason: to get back an umbrella without paying the sixpence
        confession: '"Oh, it is in {answer}. But it is a very good umbrella."'
        decide: Three staircases go up into the dark. Below, the mixer has started.
        right: At the end of a long corridor, the doors of {answer} are swinging gently to and fro.
        wrong:
          text: There is no cradle here, and a grille comes down behind you. Through the wall you can feel {answer}, rocking.
          goal: get out of the wrong gallery
          approaches:
            - Borrow an exhibit and lever the grille | Athletics | It is the first use that it has been put to in years. | It snaps, with a report like a gun. You squeeze under.
            - Pick the lock with the pin from a label | Lockpicking | It might have been made for it. | You get out at last, having dropped everything twice.
    plan:
      - sign: "{Antagonist} has sent to {place} for a quicker kind of cement."
        way_in: Spoil the cement
        done: The cement has gone from {place} to the museum, and is the kind that they use for harbours.
        after: Everything here is covered in fine grey dust, including the people.
        obstacle:
          text: Forty sacks are going on to a lorry, under the eye of a foreman.
          goal: stop the delivery
          approaches:
            - Alter the docket | Forgery | It is delivered to {antagonist}'s house, and poured. | The foreman has never before seen a docket spelt correctly.
            - Turn a hose on it | Repair | The lorry is still there, and always will be. | You water the foreman.
      - sign: "{Target} has been seen at {place} with a very small mattress, and {antagonist} has drawn conclusions."
        way_in: Get {target} away with the mattress
        done: "{Target} has been removed from {place} in a crate marked FOR STUDY."
        after: A very small mattress is lying here, with nobody holding it.
        obstacle:
          text: Two men in brown coats are tying a label to {target}.
          goal: stop {target} from being acquired
          approaches:
            - Query the provenance | Ancient Lore | They dare not take in a doubtful piece, and go to telephone. | They say that it has never mattered before.
            - Handle them roughly | fight 2 porter | You leave them the wrong way up. | You are stacked.
    late: A cable comes from the valley. It says EVERY TEN MINUTES.
    approach:
      kind: stealth
      text: The last corridor is held by six attendants, who are keeping awake by pinching each other.
      goal: get down the corridor
      approaches:
        - Hum, and wait | Composure | They go down like a row of books. | You wake with a snort, and so does one of them. You run.
        - Move with the roll of the floor | Dancing | You waltz through while they are all leaning the other way. | You arrive on the off beat, with a suit of armour.
    showdown:
      kind: social
      text: '{Antagonist} stands over the cradle with a sabre from the reserve collection and one hand on the cement chute. "They would put a baby in it," you are told. "Have you any idea what babies do?"'
      goal: get the cradle out
      approaches:
        - Take down the other sabre | Fencing, difficult | You have the rhythm of the floor, and {antagonist} has not. | You are driven as far as the Bronze Age, and have to walk back.
        - Kick out the wedges, and ride the cradle out | Acrobatics, difficult | It takes the main staircase like a toboggan, and turns left for the station. | One wedge holds, and you are tipped out.
        - Go straight for {antagonist} | fight antagonist | You put the Keeper down for a nap. | You are laid out, and very nearly labelled.
    won: You bring it up the valley on a mule, at a canter, with twenty minutes in hand. It stops rocking as it crosses the doorstep. After that, {victim} says, somebody will have to do it with a foot, and the whole village forms a queue.
    spared: "{Antagonist} is still the Keeper, has rewritten the label, and visits the valley on Sundays, for research and a nap."
    partly: "{Antagonist} gets away with one rocker, and is writing a book about it. The village carpenter makes another. The baby sleeps well, on a slight slant."
    lost: There is a block of concrete in the museum, which trembles. The baby is put in a drawer, and does well enough, and is the last.
