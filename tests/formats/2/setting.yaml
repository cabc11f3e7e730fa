extends: fantasy
title: The Ferry Parishes
factions:
  ferrymen:
    name: the Ferrymen
    about: The Ferrymen take no side, and charge for it.
    risen: The fare has gone up.
    fallen: People are wading.
cases:
  our_midwife:
    shape: rescue
    title: The Ferry Midwife
    antagonist: margrave
    thing: the midwife's bag
    deed: carried off the only midwife in the valley
    goal: bring {victim} home
    threat: the baby comes
    feat: the search for the midwife
    offer: The valley's one midwife has been carried off, and {patron} has a neighbour who is nine days overdue.
    brief: >-
      "{Antagonist} has taken {victim} off the ferry in the night," says {patron}. "The children here are born in midstream, so that no hill can list them,
      and nobody else can do it in a boat. The carter's wife is sitting on the landing with her ankles crossed. She says that she can give you two days."
    scene:
      name: the ferry landing
      text: The birthing boat knocks against the piles, with its mooring cut. A kettle has boiled dry on the brazier. The carter's wife sits on a bollard, breathing carefully.
      again: The carter's wife raises her eyebrows. You shake your head. She goes back to breathing.
      things:
        boat: Four hundred notches on the thwart, and six small crosses.
        mooring: Cut with a flourish, where a slice would have done.
        kettle: "{Victim} never let it go off the boil before."
        wife: '"No hurry," she says, and bends the iron ring a little.'
      search: Look under the boards of the landing
      found: Lodged above the waterline is {prize}.
    gossip:
      - '"The first thing that ever happens to anybody here is {victim}."'
      - '"I know a man who was born on the bank. He gets a card from the hill every year."'
      - '"The carter has boiled all the water in the village. Nobody has the heart to stop him."'
    motives:
      - name: subjects
        object: a census with one name in it
        note: "{Antagonist} reasons that children born nowhere are subjects of Nowhere, and wants {victim}'s list of them."
        use: Describe what four hundred subjects would expect
        works: You have reached drains when {antagonist} abdicates.
        fails: '"They will wave," says {antagonist}. "I ask nothing more."'
      - name: the old mare
        object: a farrier's note, saying that nothing can be done
        note: "{Antagonist}'s mare, the last living thing from the lost county, is in foal and in trouble, and needs a midwife."
        use: Promise that the mare can come on the boat too
        works: "{Antagonist} had not thought that one could simply ask. The sword goes back, at the second attempt."
        fails: '"I have been promised things before," says {antagonist}. "I had four kings."'
    means:
      - name: the wages
        object: a bundle of wages, paid in playing cards
        note: "{Antagonist}'s men have been paid for a year in deeds to land that does not exist."
        use: Read the men their deeds aloud
        works: It turns out that they all own the same meadow. {Antagonist} is suddenly alone.
        fails: They know. They like being asked to dinner.
      - name: the wager
        object: a pack of cards, worn soft
        note: "{Antagonist} is under oath never to refuse a cut of the cards, and has never won one."
        use: Offer to cut for the midwife
        works: You draw a three. {Antagonist} draws the card with the rules on it, and bows.
        fails: You both draw sevens, and {antagonist} retires on the best result in years.
    kit:
      name: Passport to Nowhere
      text: A blank sheet, with a magnificent seal.
      use: Present your passport
      works: You are the first who ever has. The sentries turn out the guard, and ask how you like the country.
    who:
      ask: Who called the midwife out that night?
      subject: the false call
      intro: '"The door only opens at night to the godparents'' knock. Three people living have been taught it."'
      when: at moonset
      trace:
        object: the knocker of the ferry hut
        note: Whoever called {victim} out that night left {trace} on the knocker.
      alibis:
        - {says: '"At moonset I was knitting for the baby. It has come out rather long."', was: knitting for the baby}
        - {says: '"I was walking the carter up and down. Somebody had to."', was: calming the carter}
        - {says: '"Getting a cow out of a hedge, or the hedge out of the cow."', was: freeing a cow from a hedge}
      witness: '"I was lifting night lines. I saw {culprit} give the knock and call out that it had started, and then stand well to one side."'
      sighting: "{Witness} saw {culprit} give the godparents' knock at moonset, and step aside for the riders."
      cornered: '"They said it was only to borrow," says {culprit}. "Like a ladder."'
      disproof:
        object: a ferry token, punched at moonset
        note: The ferry's tally shows that {liar} was aboard the moored boat at moonset.
      reason: to keep an old grief private
      confession: '"One of those crosses was to have been my godchild," says {liar}. "I sit by it, some nights. I was under the sail when {culprit} came and knocked."'
      admission: "{Liar} was mourning in the birthing boat, and saw {culprit} lure the midwife out."
      decide: The carter's wife would like to know, between pains, whom not to name the baby after.
      right: She looks at {culprit} for the length of one contraction. Out comes everything, down to the sentries' supper hour.
      wrong: "{Accused} goes white, and hands back a half-made christening present. You have learned nothing, and the riders are no nearer."
    questions:
      - ask: Where has the Margrave pitched camp?
        subject: the camp
        claim: the camp is on {answer}
        intro: '"{Antagonist} can only camp on ground that is in no county. The surveyors missed three bits."'
        answers:
          - name: Neither Island
            about: Neither Island is a bank of blue mussel shells.
            choose: Go to Neither Island
            trace: {object: a roll of bandage, note: "{Victim} has thrown out a roll of bandage, weighted with a blue mussel shell."}
          - name: Blot Common
            about: Blot Common, hidden by a blot on the map, is all gorse.
            choose: Go to Blot Common
            trace: {object: a roll of bandage, note: "{Victim} has thrown out a roll of bandage, pinned with a gorse spine."}
          - name: Crease Ridge
            about: Crease Ridge, lost in the fold of the map, is bare purple slate.
            choose: Go to Crease Ridge
            trace: {object: a roll of bandage, note: "{Victim} has thrown out a roll of bandage, wrapped round a chip of purple slate."}
        witness: '"There is a flag on {answer} with nothing on it, and a voice telling soldiers to wash their hands."'
        lie: '"They are on {wrong}," says {liar}. "Go in strength. Trample about."'
        disproof:
          object: a surveyor's correction slip
          note: Last month {wrong} was found and added to a county, so {antagonist} cannot set foot there.
        reason: to have a rival's mushroom patch trampled
        confession: '"My neighbour gets mushrooms on {wrong}, and crows about it," says {liar}. "That was small of me. They are on {answer}."'
        decide: The pains are a quarter of an hour apart. There will be no second journey.
        right: On {answer} stands a silk pavilion, much patched, with a customs post in front of it.
        wrong:
          kind: chase
          text: There is nobody here at all. Far off on {answer}, a trumpet plays an anthem with no tune.
          goal: make up the lost miles
          approaches:
            - Borrow a plough horse | Riding | It has one gallop in it, and you get the whole thing. | It will only go up and down in strips. You are seen a long way off.
            - Cut across by the stream | Boating | The stream was delivered by a midwife too, in a way, and hurries. | You arrive backwards, shouting.
    plan:
      - sign: "{Antagonist}'s riders are on their way to {place}, to annex it."
        way_in: Resist the annexation
        done: The riders have proclaimed {place} part of Nowhere, and eaten everything in it.
        after: There is a blank flag here, and not a crumb.
        obstacle:
          kind: social
          text: A herald is unrolling a proclamation. Behind him, five hungry men are looking at a ham.
          goal: stop the proclamation
          approaches:
            - Prove that this is somewhere | Law | You produce a parish boundary. They recoil from it. | The herald asks if you would call it anywhere much.
            - Cut down the flag | Archery | With no flag there is no ceremony, and they are sticklers. | You make a hole in it. It is the first device it has had.
      - sign: "{Antagonist} needs a cabinet, and has sent to {place} to appoint {target}."
        way_in: Save {target} from high office
        done: "{Target} has been made Chancellor, and taken from {place} across a saddle."
        after: People here speak of {target} as having gone into politics.
        obstacle:
          text: Two riders have got the chain of office over {target}'s head. It has a padlock.
          goal: get {target} out of the chain
          approaches:
            - Pick the padlock | Lockpicking | They ride off with the chain, and the gatepost that you put in it. | The pick snaps, and {target} is now Admiral as well.
            - Bring down the government by force | fight 2 hedge_robber as rider | It falls in about a minute. | You are defeated on a show of fists.
    late: A jackdaw arrives from the landing. The message is "NOW", and the pen has gone through the paper.
    approach:
      kind: social
      text: The frontier is a pole on two barrels. You could walk round it, but for the crossbows.
      goal: get into Nowhere
      approaches:
        - Say that you are nobody, on no business | Deception | They welcome you home. | They suspect you of being somebody, and march you in with a drum.
        - Crawl in by the horse lines | Stealth | The horses are too thin to care. | A guy rope brings down the Treasury.
    showdown:
      text: "{Victim} is at the back of the pavilion, with sleeves already rolled. In between stands {antagonist}, in a darned cloak, with a beautiful sword. \"Nobody leaves,\" you are told. \"It is our only law.\""
      goal: get {victim} out of the pavilion
      approaches:
        - Request it as one sovereign to another | Negotiation, difficult | Nobody has ever recognised Nowhere before. {Antagonist} would give you anything. | You get the form of address wrong.
        - Take out the tent pole | Athletics, difficult | The realm collapses. You and {victim} leave under the hem. | It is the one sound thing in the country.
        - Fight {antagonist} | fight antagonist | {Antagonist} loses with the grace of long practice. | The sword is the one thing that was never a bluff.
    won: You row, and {victim} shouts at you to keep her steady. Exactly in midstream there is a thin, outraged cry. It is a girl, and she owes nothing to anybody.
    partly: "{Antagonist} strikes camp and is gone. The boat is only a length from the bank when the child arrives, so the hill has a claim on one foot. It will always be a little cold."
    lost: The child is born on the landing, and is healthy and loud. In the morning there is a dock leaf in the cradle, with her name on it, correctly spelled. They had not chosen it yet.
