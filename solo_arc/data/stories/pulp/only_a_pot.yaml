cases:
  only_a_pot:
    shape: rescue
    title: Only a Pot
    antagonist: big_game
    thing: the Thunder Jar
    deed: came with sixty rifles for a pickle jar
    goal: hold the village against {antagonist}'s expedition
    threat: the expedition attacks
    feat: the siege of the pickle jar
    offer: "{Patron} says that something which was sent home last year is about to be discovered again, by sixty men with rifles."
    brief: >-
      "In Brussels it blew the roof off twice," says {patron}. "Here it is just a jar. {Victim} keeps limes in it. But take it ten miles and it would run a battleship, so {antagonist} is coming to fetch it.
      The village has a wall, a school and one gun, for weddings. I have been asked to ask whether you have any ideas."
    scene:
      name: the kitchen of the Thunder Jar
      text: It stands behind the door with a plate on top. There is a framed receipt above the stove, and a hen is asleep on the village's gun.
      again: Somebody has taken out a lime, and put the plate back.
      things:
        plate: Under it are limes, in oil. They will be ready in a month, and {victim} means to be here.
        receipt: RECEIVED, ONE JAR, OURS. There are two hundred thumbprints.
        gun: It was last fired at a wedding, and the result is now mayor.
        hen: She is the only one who has been getting any sleep.
      search: Look along the kitchen shelf
      found: Behind the salt, where things get put, is {prize}.
    gossip:
      - '"I thought it would be bigger. The old women always held their arms out."'
      - '"They could hand over another jar. But it would be the principle, and also the limes."'
      - '"Last time they said that they only wanted a drink of water."'
    motives:
      - name: the one that got away
        object: a brass plate for an empty shelf
        note: "{Antagonist} owned the Jar in Brussels, and wants it back to stop the club singing a song about losing it."
        use: Strike up the club's song about how {antagonist} lost the Jar
        works: The bearers know it, and then the riflemen. Nobody can lead a charge through the second verse.
        fails: "{Antagonist} turns a dreadful colour, and it seems to help."
      - name: failing eyes
        object: an oculist's prescription
        note: "{Antagonist} is going blind, and wants the Jar as one last trophy that will keep still."
        use: Ask {antagonist}, with those failing eyes, to pick out the Jar
        works: Every kitchen has put its jar on the wall. After a long time {antagonist} points to the mayor, and then asks quietly to be led away.
        fails: The valet murmurs, "Third from the left."
    means:
      - name: the permit
        object: a carbon of a shooting permit
        note: "{Antagonist} has a permit only for an uninhabited ruin, and has told the soldiers that anyone in it is a bandit."
        use: Show the soldiers that this is no ruin, by having the school say good morning
        works: Forty children say it together. The sergeant looks at the permit, and orders arms.
        fails: '"Small bandits," says {antagonist}.'
      - name: the parish boundary
        object: an old map of the village bounds
        note: "{Victim} has noticed that the Jar starts to rumble one step beyond the boundary stone."
        use: Threaten thunder, and carry the Jar one step past the boundary stone
        works: Out of a clear sky, something finds the tallest rifle. You step back. It is raining limes.
        fails: Somebody has moved the stone, in a quarrel about a walnut tree.
    kit:
      name: Film director's beret
      text: No body of men in uniform can resist it.
      use: Put on the beret, and shout that they must all go back and do it again
      works: They trudge off to their first positions, and you walk through to the front.
    who:
      ask: Who sold the village to {antagonist}?
      subject: the map
      intro: '"The village is on no map. It took a lot of work. But at the homecoming everyone was so happy that three of the guests were never blindfolded."'
      when: on the night of the homecoming
      trace: {object: the sill of the roof hatch, note: "Whoever went on to {victim}'s roof to take bearings left {trace} on the sill."}
      alibis:
        - {says: '"I was made to dance. I have not been the same since."', was: dancing under protest}
        - {says: '"I tried the plum brandy, and then it was Thursday."', was: overcome by plum brandy}
        - {says: '"Listening to the mayor. It was a four-hour speech, and he had hold of my lapel."', was: listening to the mayor}
      witness: '"Everyone else was looking at the fireworks. {Culprit} was on the roof, looking at the Pole Star through a sextant."'
      sighting: "{Witness} saw {culprit} on the roof with a sextant during the homecoming."
      cornered: '"I was told that it was for a Christmas card," says {culprit}. "I did think that it was a lot of money."'
      disproof: {object: a handkerchief stained with lime pickle, note: "A stained handkerchief shows that {liar} was in the kitchen during the homecoming."}
      reason: to hide having eaten from the Jar
      confession: '"I thought that it might give one powers," says {liar}. "It gave me heartburn. And {culprit} came down the ladder, writing figures."'
      admission: "{Liar} was stealing pickle, and saw {culprit} come off the roof with a page of figures."
      decide: Whoever sold the map has been to the camp to be paid, and knows where the sentries are not.
      right: 'You mention that the school is filling sandbags. "There is a ditch," says {culprit} at last, "that they never watch."'
      wrong: "{Accused} had been ready to fight for the place, and now would rather talk to a goat. Whoever it was has been warned."
      why: "{Culprit} took a great deal of {antagonist}'s money for the bearings, and preferred to believe that they were for a Christmas card."
    questions:
      - ask: Where will the attack come?
        subject: the attack
        claim: the attack will come by {answer}
        told: The attack came by way of {answer}.
        intro: '"There are three ways up, and enough villagers to hold one. {Antagonist} always orders the proper equipment."'
        answers:
          - name: the rice terraces
            about: The rice terraces are flooded to the thigh.
            choose: Hold the rice terraces
            trace: {object: an outfitter's invoice, note: "{Antagonist} has ordered sixty pairs of waders."}
          - name: the bee cliffs
            about: The bee cliffs are hung with wild hives.
            choose: Hold the bee cliffs
            trace: {object: an outfitter's invoice, note: "{Antagonist} has ordered sixty veils and a gallon of ointment."}
          - name: the old water tunnel
            about: The old water tunnel is half a mile long, and pitch dark.
            choose: Hold the old water tunnel
            trace: {object: an outfitter's invoice, note: "{Antagonist} has ordered sixty electric torches, for a morning attack."}
        witness: '"A servant has been pacing out the ground below {answer}, and choosing a spot for the luncheon tent."'
        lie: '"It will be {wrong}," says {liar}. "Put everyone there. Especially the young ones."'
        disproof: {object: a scout's report, note: "A scout has told {antagonist} that the bath cannot possibly be got up by {wrong}."}
        reason: to keep the villagers away from the shooting
        confession: '"It is {answer}. I thought, if they all guard the wrong place, they will only lose a jar," says {liar}.'
        decide: The village is drawn up, with hoes. Somebody is holding the hen. Where do you want them?
        right: At first light a row of sun helmets appears at {answer}, and meets a month's washing-up water.
        wrong:
          text: The sun comes up on nobody. Behind you, from {answer}, comes a hunting horn.
          goal: get the village across the village
          approaches:
            - Send the buffaloes on ahead | Animal Handling | They fill the lane exactly, and nothing gets by until you come. | They stop to eat the barricade, and you get there late.
            - Lead them through the houses | Leadership | In at each door and out at each window, gathering aunts. | Everyone stops at home for something, and you get there late.
    plan:
      - sign: "{Antagonist}'s field gun has reached {place}, in pieces, on eleven mules."
        way_in: Do something about the field gun
        done: The gun has been put together at {place}, and tried out.
        after: There is a neat hole through several things here, all in a line.
        obstacle:
          kind: stealth
          text: The pieces are laid out on a sheet, and the gunners have gone to look for the instructions.
          goal: spoil the gun
          approaches:
            - Add a piece | Repair | You leave part of a mangle. They are still trying to find where it goes. | It fits, and looks like an improvement.
            - Take away the one that matters | Demolitions | It is the size of a thimble, and you have it still. | You come away with the maker's nameplate.
      - sign: "{Antagonist}'s valet has called on {target} at {place}, under a flag of truce. It is a tablecloth, with cords at the corners."
        way_in: Join {target} at the parley
        done: "{Target} sat down to parley at {place}, and has been carried off as a specimen."
        after: Nobody here will accept so much as a sandwich.
        obstacle:
          kind: social
          text: A valet is showing {target} to one particular camp chair, under a bent pole.
          goal: keep {target} out of the snare
          approaches:
            - Insist that the valet sit first | Etiquette | He has no answer to it, and goes up like a lark. | He could not think of it.
            - Find the peg | Tracking | You nudge it, and the luncheon is hoisted forty feet. | You find it with your shin, and it holds.
    late: Down in the camp they are being called with early tea. It is today.
    approach:
      kind: stealth
      text: The riflemen have gone to ground across your path. Beyond them {antagonist} has worked round to the boundary stone, at the bottom of {victim}'s garden.
      goal: get through the firing line
      approaches:
        - Take round the tea | Disguise | You are asked for more sugar, and get to the end of the line. | You put the milk in first, and a whistle blows.
        - Crawl through the melons | Stealth | Several are shot, but none is you. | One of the melons is seen to have ears. You finish at a run.
    showdown:
      kind: social
      text: '{Antagonist} rests an elephant gun on the garden wall. "The greatest force in Asia, and they keep pickles in it. It was magnificent when it was unhappy." Behind you, {victim} has brought out the Jar, and started on the lunch.'
      goal: turn the expedition back
      approaches:
        - Propose a shooting match for the Jar, using the wedding gun | Shooting, difficult | It fires nails, rice and a horseshoe, and one of them hits the mark. A bet is a bet. | It lays an egg.
        - Call to the bearers to put down their loads | Leadership, difficult | They do, and come in to lunch. It is four hundred miles back, and {antagonist} cannot boil water. | They would like to, but their pay is at the coast.
        - Go over the wall at {antagonist} | fight antagonist | The elephant gun is now holding up some beans. | You are very nearly bagged.
    won: The expedition goes down the hill, carrying its own bath. A month later a small, oily parcel reaches you from {victim}. They are the best that you ever tasted, and on close evenings they rumble.
    spared: "{Antagonist} gets no further than the foot of the hill, takes a hut there, and is learning to boil water."
    partly: "{Antagonist} gets away with the plate off the top, and it is exhibited in Brussels, where it drizzles. The village moves its signposts."
    lost: You can follow the Jar's progress to the coast by the lightning. {Victim} has put the limes in a petrol tin, and has left the space behind the door.
