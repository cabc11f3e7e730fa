cases:
  a_following_wind:
    shape: journey
    title: A Following Wind
    antagonist: air_admiral
    thing: the Copper Swordfish
    deed: set out to kidnap the trade wind
    goal: get the Copper Swordfish back on its tower
    threat: the becalmed fleet runs out of water
    feat: the run before the wind
    offer: "{Patron} has a weathervane in a cello case, and is holding on to a lamp post."
    brief: >-
      "It does not show the wind, it tells it," shouts {patron}. "The trade wind has been following it round Surrey for years, and now it has failed altogether where it belongs. Two hundred dhows are lying out there like plates, and {victim} is rationing the water.
      {Antagonist} wants it for a figurehead. Hold on to your hat."
    scene:
      name: the left-luggage office
      text: A warm gale is blowing, indoors, and smells of cloves. The cello case is chained to a radiator. All the tickets are on the ceiling.
      again: The clerk has lashed himself to the counter.
      things:
        gale: Force six, south-west, steady. It has a flying fish in it.
        case: A copper snout sticks out at the end. Turn it, and the weather goes round.
        tickets: People are claiming their bags by pointing.
      search: Look in the corner where everything has blown
      found: Under forty hats is {prize}.
    gossip:
      - '"I have had my washing dry in four minutes, and back from the next parish in an hour."'
      - '"They have tried whistling. They have tried rowing. They are down to a cup a day."'
      - '"Was that your wind on Tuesday? There used to be a bandstand."'
    motives:
      - name: no petrol
        object: a fuel merchant's final notice
        note: "{Antagonist} wants a tame wind because there is no credit left for petrol, and to come down is to be arrested."
        use: Tell {antagonist} that it is safe to land, as the warrant has lapsed
        works: '"You mean that I could have a bath?" says {antagonist}, and looks down at the ground like a child at a shop window.'
        fails: '"That is what they told my first mate," says {antagonist}.'
      - name: once a sailor
        object: a discharge book from a sailing ship
        note: "{Antagonist} was the only one left after fifty days becalmed, and wants a tame wind so as never to be in still air again."
        use: Remind {antagonist} what it is to be becalmed, as the fleet is
        works: '"They will be starting on the compass alcohol," says {antagonist}, after a time, and gives you a leg up.'
        fails: '"Then they know why I need it," says {antagonist}.'
    means:
      - name: the patch
        object: a rigger's report on a gasbag
        note: "{Antagonist}'s flagship has a patch on the port side that will not stand a beam wind."
        use: Threaten the flagship's patch with a beam wind
        works: You are as good as your word. The ship goes away backwards over the horizon with a long, rude noise, and {antagonist} is on the end of the rope.
        fails: They have turned the other cheek.
      - name: the wind's name
        object: a wireless message, very faint
        note: "{Victim} has sent the pet name by which the sailors call the wind, and it has not heard that for years."
        use: Call the wind by its pet name
        works: There is a hush. Then it comes up the tower like a dog up a staircase, and {antagonist} is in the way.
        fails: It is blown back down your throat.
    kit:
      name: Monsoon Line parachute
      text: First class, with a fringe. In this wind it works upwards.
      use: Open the parachute
      works: You rise past the pirates like a seed, and are set down at the top.
    questions:
      - ask: Which route has {antagonist} not netted?
        subject: the nets
        claim: the clear route is {answer}
        told: The one route with no net across it was {answer}.
        intro: '"There are three gaps that a wind can get through, and {antagonist} has hung balloon nets across two. The swallows have found the other."'
        answers:
          - name: the Iron Gates
            about: The Iron Gates are black with the smoke of foundries.
            choose: Go by the Iron Gates
            trace: {object: a bird-ringer's postcard, note: "A postcard meant for {patron} says that this year's swallows have all arrived covered in soot."}
          - name: the Empty Wadi
            about: The Empty Wadi is one long storm of red sand.
            choose: Go by the Empty Wadi
            trace: {object: a bird-ringer's postcard, note: "A postcard meant for {patron} says that this year's swallows have all arrived dusted red."}
          - name: the Pepper Straits
            about: Nothing gets through the Pepper Straits without sneezing.
            choose: Go by the Pepper Straits
            trace: {object: a bird-ringer's postcard, note: "A postcard meant for {patron} says that this year's swallows have all arrived sneezing."}
        witness: '"A boy flew a kite at {answer} on Sunday, with a mile of string, and never touched a thing."'
        lie: '"Go by {wrong}," says {liar}. "Slowly, if you can. Stop a day or two by the windmill."'
        disproof: {object: a rope maker's delivery note, note: "Nine miles of net have been delivered to {antagonist} at {wrong}."}
        reason: to get a day's wind for a friend's mill
        confession: '"It is {answer}. But my friend the miller has not turned a sail since spring," says {liar}, "and he sits there with the sacks."'
        decide: You cannot stop to think for long. The wind is piling up behind you, with a haystack in it.
        right: You go through {answer} at ninety miles an hour, among swallows.
        wrong:
          text: The sky ahead is ruled in squares. It should have been {answer}, and there is no going back against this.
          goal: get through the net
          approaches:
            - Stand in front with the Swordfish held out | Fencing | It was made for this, and parts nine miles of net like a stocking. | You get through, wearing most of it.
            - Turn the vane straight up | Navigation, harm | You go over the top, with frost on your eyebrows. | You go over, and then remember about coming down.
      - ask: Which tower did it stand on?
        subject: the tower
        claim: it stood on {answer}
        told: The Swordfish belonged on {answer}.
        intro: '"The port has three towers, each with a bare spike, and each says that it was theirs. The man who unscrewed it left some notes."'
        answers:
          - name: the clock tower
            about: The clock tower strikes every quarter, deafeningly.
            choose: Make for the clock tower
            trace: {object: a page of a collector's memoirs, note: "Memoirs that {patron} was hunting for say that the thief had to stop work every fifteen minutes and hold his ears."}
          - name: the old lighthouse
            about: The old lighthouse is slippery with lamp oil from top to bottom.
            choose: Make for the old lighthouse
            trace: {object: a page of a collector's memoirs, note: "Memoirs that {patron} was hunting for say that the thief slid down twice, and ruined his trousers with oil."}
          - name: the stork tower
            about: The stork tower has been held by the same ill-tempered birds for centuries.
            choose: Make for the stork tower
            trace: {object: a page of a collector's memoirs, note: "Memoirs that {patron} was hunting for say that the thief was stabbed in the calf by a beak."}
        witness: '"I knew an old woman who told the weather by it from her bed, and her window looked on {answer}."'
        lie: '"It belongs on {wrong}," says {liar}. "Look, it is on all the postcards."'
        disproof: {object: a builder's account, note: "An account that {victim} once copied shows that {wrong} had no spike until after the theft."}
        reason: to avoid scrapping ten thousand postcards
        confession: '"It was {answer}. The artist moved it," says {liar}, "and I have lent money on a cellar full."'
        decide: There is the port, and beyond it a sea like a mirror, with specks on it. You will get one pass.
        right: The Swordfish nearly has your arm off. It knows {answer} as a horse knows its stable.
        wrong:
          text: The thread is the wrong size. A hundred yards off, across the roofs, stands {answer}.
          goal: get from one tower to the other
          approaches:
            - Open your coat and jump | Acrobatics, harm | The wind has come too far to drop you now, and lands you at the door. | It sets you down next door, through some shutters.
            - Go down and through the bazaar | Running | Every awning in the street goes with you, like a regatta. | You raise a sandstorm of turmeric, visible for miles.
    plan:
      - sign: "{Antagonist}'s pirates have let down an anchor at {place}, and are dragging for cello cases."
        way_in: Cast off the pirates' anchor
        done: The anchor has been dragged all round {place}, and has brought up a good deal of luggage.
        after: There is a long scrape here, and you are blamed for the draught.
        obstacle:
          text: It comes along in hops, on a thousand feet of cable, with a pirate sitting on it and calling directions.
          goal: get rid of the anchor
          approaches:
            - Hook it on to something going the other way | Athletics | You choose their own mooring line, and they go off in circles. | You choose your braces, and are some time getting them back.
            - Call other directions, in his voice | Deception | It is hauled up smartly through their own galley. | They know that he never says please.
      - sign: "{Target} has been seen at {place} with a real cello, and the pirates cannot tell the difference."
        way_in: Get {target} to put down the cello
        done: "{Target} was hauled up from {place} into a cloud, from which a slow movement can be heard."
        after: People here keep glancing upward, and nobody will carry anything large.
        obstacle:
          kind: chase
          text: A rope ladder is sweeping towards {target}, with a boarding party on the bottom rungs.
          goal: keep {target} on the ground
          approaches:
            - Give the Swordfish a half turn | Piloting | The ladder ties itself in a bow, pirates and all. | You blow {target} six feet nearer to it.
            - Repel boarders | fight 2 sky_pirate | They go back up faster than they came. | You are dropped from a moderate height.
    late: The fleet's wireless sends one more message, asking you not to blame yourself.
    approach:
      kind: physical
      text: The flagship has got there first. Pirates are sliding down on to every landing of the tower stairs.
      goal: reach the top of the tower
      approaches:
        - Go up the outside | Climbing | The wind holds you against the wall like a stamp. | You pass a window just as somebody is looking out of it.
        - Let the wind in at the bottom door | Repair | The tower sounds one deep note, and pirates come out of the top. | It only takes off their hats, and you must fight up through the complaints.
    showdown:
      kind: social
      text: '{Antagonist} hangs from a rope beside the spike, sabre drawn, boots a careful inch above the tiles. "They will only use it to carry onions. With me it would see the world."'
      goal: set the Swordfish on its spike
      approaches:
        - Fence with the weathervane | Fencing, difficult | Every parry changes the wind. On the last you lunge past, and it drops into its socket. | You riposte north-east, and are blown flat.
        - Remark that one boot is touching | Deception, difficult | {Antagonist} shoots ten feet up the rope, and you need only five seconds. | {Antagonist} has not had to look in years.
        - Pull {antagonist} down to earth | fight antagonist | It is only a roof, but it breaks the Admiral's heart. | You go down the tiles, and have to climb back from the gutter.
    won: It swings once, and squeaks. A dark line runs out across the sea, and one after another two hundred specks grow sails. {Victim} is last ashore, with one cup of water left, and gives it to you.
    spared: "{Antagonist} comes down at last, finds that nobody can lay hands on the warrant, and takes a top-floor room by the harbour."
    partly: "{Antagonist} makes off with the tail. The fleet gets in, but the trade wind has had a slight stammer ever since."
    lost: A steamer takes off the crews, just in time, and charges them. The dhows are out there still. {Antagonist} is said to be making wonderful passages.
