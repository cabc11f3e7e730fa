cases:
  bad_light:
    shape: dispute
    title: Bad Light Stopped Play
    thing: the Marble Lioness
    deed: blew up the cricket match
    goal: find who doctored the ball, and get the match finished
    threat: both sides send for their gunboats
    feat: the match for the Marble Lioness
    offer: "{Patron} reports that a cricket ball has exploded, and that it may mean war."
    brief: >-
      "The Lioness is going home either way," says {patron}. "The only question was who should have the glory of taking her, {faction} or {rival}. We agreed to play for it.
      Nine wanted, last pair in, and {victim} hit the new ball and was blown into the tea tent. Alive, yes. But given out."
    scene:
      name: the Gymkhana ground
      text: There is a crater on a good length. The scoreboard has been left as it was. At the boundary, tethered to the heavy roller, a marble lioness is leaning towards Africa.
      again: She has dragged the roller another yard. The outfield has never looked better.
      things:
        crater: The man who rolled it is sitting in it, and will not be spoken to.
        scoreboard: Last man 41, and under How Out somebody has hung a question mark.
        lioness: She does not follow the game.
        roller: Two tons. It was three, but she has worn some off.
      search: Walk the outfield with your eyes down
      found: At deep square leg, still warm, is {prize}.
    gossip:
      - '"I thought at the time that it swung rather late."'
      - '"Is that not supposed to happen? It was the best thing all day."'
      - '"{Victim} keeps asking whether it carried."'
    motives:
      - name: the book
        object: a betting slip for a very large sum
        note: "{Antagonist} doctored the ball to win a bet of two thousand pounds that the match would be abandoned."
        use: Tell {antagonist} that the bookmaker has left town with the stakes
        works: '"But he has my two thousand," cries {antagonist}, into a great stillness.'
        fails: "{Antagonist} has the bookmaker locked in a bathing hut, and only smiles."
      - name: twelfth man
        object: a team list with one name struck out
        note: "{Antagonist} blew up the match out of spite, having been twelfth man for both sides and never once asked to bat."
        use: Propose that {antagonist} be given an innings at last
        works: '"Do you mean it? Oh, I wish I had not blown it up," says {antagonist}.'
        fails: Both captains say that they would rather not, and the moment passes.
    means:
      - name: the stitching
        object: a reel of red thread
        note: The ball that blew up {victim} was filled with guncotton, and sewn up again in a herringbone stitch.
        use: Toss {antagonist} a ball with herringbone stitching, as if it were the guncotton
        works: Everybody else calls "Catch!" {Antagonist} puts down the other ball, and goes under the table.
        fails: "{Antagonist} catches it very, very softly, in the spare hand, and is applauded."
      - name: the ear plugs
        object: a receipt for ear plugs
        note: Whoever blew up {victim} bought ear plugs that morning, and has written to complain that one is stuck.
        use: Show up the stuck ear plug by accusing {antagonist} quietly, from the left
        works: You say dreadful things, and {antagonist} goes on smiling. The doctor is sent for, with tweezers.
        fails: It is in the other ear.
    kit:
      name: Umpire's white coat
      text: With six pebbles in the pocket, and four other people's hats.
      use: Put on the coat and walk slowly
      works: Nobody has ever stopped an umpire. They hand you their sweaters.
    who:
      ask: Who doctored the ball?
      subject: the new ball
      intro: '"The new ball was locked in the pavilion over lunch. Three people had been shown where the key hangs."'
      when: during the lunch interval
      trace: {object: the box that the ball came in, note: "Whoever changed the ball that blew up {victim} left {trace} in its box."}
      alibis:
        - {says: '"I was having the leg-before rule explained to me. I can produce the scars."', was: having the rules explained}
        - {says: '"In the queue for the kedgeree."', was: queueing for kedgeree}
        - {says: '"Under a tree with a newspaper on my face. It is how I always watch."', was: asleep under a tree}
      witness: '"I saw {culprit} carry a cricket ball into the pavilion on a cushion, walking like a bride."'
      sighting: "{Witness} saw {culprit} carry a ball into the pavilion on a cushion."
      cornered: '"One likes to keep the shine on," says {culprit}, and jumps at a popping cork.'
      disproof: {object: a scorebook with a rubbed patch, note: "The scorebook was altered in the pavilion during lunch, in {liar}'s handwriting."}
      reason: to hide moving ten byes to a friend's score
      confession: '"He has never made double figures, and he is sixty," says {liar}. "I was under the desk with the book when {culprit} changed the ball."'
      admission: "{Liar} was improving the scorebook, and saw {culprit} change the ball."
      decide: The two captains are waiting, each with a naval attaché. How is that?
      right: Slowly, both captains raise a finger. {Culprit} appeals to the full committee.
      wrong: "{Accused} is drummed out of the club, and proves not to have been in it. There is smoke on the horizon, from two directions."
    questions:
      - ask: Who has the precedent for resuming?
        subject: the precedent
        claim: the precedent is kept by {answer}
        told: The ruling of 1887 had been kept by {answer}.
        intro: '"The Laws are silent on explosions. But it happened once before, in 1887, and three people claim to have been there. One of them has the ruling."'
        answers:
          - name: the Parsi judge
            about: The Parsi judge marks all his papers in green ink.
            choose: Call the Parsi judge
            trace: {object: a letter about the match of 1887, note: "An unsigned letter meant for {patron}, to say that the ruling is safe, is in green ink."}
          - name: the old groundsman
            about: Everything that the old groundsman owns smells of linseed oil.
            choose: Call the old groundsman
            trace: {object: a letter about the match of 1887, note: "An unsigned letter meant for {patron}, to say that the ruling is safe, smells of linseed."}
          - name: the colonel's widow
            about: The colonel's widow keeps nine pugs, which chew everything.
            choose: Call the colonel's widow
            trace: {object: a letter about the match of 1887, note: "An unsigned letter meant for {patron}, to say that the ruling is safe, has been chewed by a small dog."}
        witness: '"Never dine with {answer}. You get the whole of 1887, with the cruet as the volcano, and then the document is fetched."'
        lie: '"You want {wrong}," says {liar}. "Do not trouble the others."'
        disproof: {object: an old passenger list, note: "A passenger list that {patron} sent for shows that {wrong} spent all 1887 in Tasmania."}
        reason: to hide an old friend's dropped catch
        confession: '"It is {answer}. And it will all be read out," says {liar}. "It went straight to him. He had to leave the district."'
        decide: The umpires will hear one authority before the committee sits, and {antagonist} has asked that it be brief.
        right: The ruling is produced by {answer}. If the ball ceases to exist it is dead, and the batsman may resume when found.
        wrong:
          text: Your authority remembers 1887 chiefly for a dance. Somebody says that it was {answer}, and the umpires reach for the bails.
          goal: get the ruling to the umpires
          approaches:
            - Point out that it is time for tea | Etiquette | Nothing can be declared during tea, even war. The paper is fetched. | They take it standing up, and glare until the paper comes.
            - Fetch the paper on a polo pony | Riding | You are back within the over. | You bring it, after the pony has stopped to play a chukka.
    plan:
      - sign: Somebody is at {place}, handing out bats to people who do not play.
        way_in: Stop the supporters from meeting
        done: The supporters have met at {place}, and it went to a second innings.
        after: People here are bandaged, in club colours.
        obstacle:
          kind: social
          text: Two crowds are advancing, each having been told what the other said about its wicket-keeper.
          goal: prevent a riot
          approaches:
            - Ask who was the best of all time | Persuasion | They split into eleven new factions, and go off to draw up lists. | They agree on somebody, and it was not your suggestion.
            - Cry that it is starting to rain | Deception | Instinct takes over, and they all run for the covers. | It has not rained here since 1926.
      - sign: "{Target} is at {place} with a roll of film that somebody dropped at the match, and has been saying so."
        way_in: Reach {target} and the film
        done: "{Target} has vanished from {place}, and each side says that the other is fielding a hostage."
        after: There is a yard of fogged film here, and an awkward silence.
        obstacle:
          text: Two men in flannels that do not fit are closing on {target} with a very long kit bag.
          goal: keep {target} out of the bag
          approaches:
            - Throw a ball at the nearer one | Athletics | Middle stump, from thirty yards. The other walks. | It goes for four overthrows.
            - Pick up a bat | fight 2 gunsel as cricketer | You get both away on the leg side. | You retire hurt.
    late: Two gunboats have anchored off the sight screen, and are asking for the range.
    approach:
      kind: social
      text: The committee is sitting in the Long Room. Marines hold the steps, and beyond them, which is worse, is the steward who looks at ties.
      goal: get into the Long Room
      approaches:
        - Contrive a tie from a deckchair | Disguise | He has not seen those colours since Poona, and bows. | It is the tie of a club that he hates. You go in over him.
        - Go up the wistaria | Climbing | You step in from the balcony as if you had been watching the weather. | You bring it in with you.
    showdown:
      kind: social
      text: '{Antagonist} has the floor, and a cricket ball, and is tossing it from hand to hand. "I move that the match be abandoned. I should not advise anyone to make me jump."'
      goal: get the match resumed
      approaches:
        - Say that it is not cricket | Etiquette, difficult | It has never been said aloud in that room. {Antagonist} goes white, and hands over the ball. | You are reminded that guests may not address the chair.
        - Dive, and catch the ball in mid-toss | Acrobatics, difficult | One-handed, full length, an inch from the parquet. Both sides rise. | You get a fingertip to it, and {antagonist} gathers the rebound.
        - Charge {antagonist} down | fight antagonist | The ball lodges in a trifle, and everyone breathes. | You are dispatched to the far wall, for four.
    won: "{Victim} resumes, without eyebrows, and is run out going for the ninth. It is a tie. While they are looking up what that means, the Lioness gets her rope off and walks home by herself."
    partly: "{Antagonist} gets away over the sight screen, and the match is left drawn. The Lioness goes home in two ships, by turns, and is sick in both."
    lost: The gunboats open from the pavilion end. When it is over, the Lioness is impounded by a neutral power, which has a museum.
