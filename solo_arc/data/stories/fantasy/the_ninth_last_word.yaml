cases:
  the_ninth_last_word:
    shape: mystery
    title: The Ninth Last Word
    thing: the ninth last word
    deed: stole a dead woman's last word out of the rent
    goal: find who took the ninth last word, and bring it back
    threat: the hill takes {victim}'s instead
    feat: the affair of the ninth last word
    offer: The rent is one last word short, and {patron} says that the hill has asked for a fresh one.
    brief: >-
      "Nine last words a year, bottled at the bedside," says {patron}. "We had nine. Now old Mother Garlick's is gone, and under the Lease
      the bottler makes up the number. That is {victim}, who is in perfect health, and has stopped talking so as not to say it."
    scene:
      name: the word cellar
      text: Eight stone bottles lie in a rack made for nine. The cellar is lined with fleeces, to keep the contents from hearing anything, and a funnel hangs by the door.
      again: Somebody has set out a clean, empty bottle.
      things:
        bottles: Corked, they only mutter, though one is pretty clearly "Nonsense".
        rack: The ninth label is still there. It says GARLICK, TUESDAY, SOFTLY.
        fleeces: Your own voice drops dead a foot from your mouth.
        funnel: Silver, and warmed before use. {Victim} was always good about that.
      search: Feel behind the fleeces
      found: Pushed deep into the wool is {prize}.
    gossip:
      - '"Mother Garlick talked for eighty years. You would not think one word would be missed."'
      - '"I have mine ready. I practise it last thing at night."'
      - '"{Victim} asked for the salt yesterday by drawing it."'
    motives:
      - name: the deathbed
        object: a note that says COME NOW
        note: Mother Garlick sent for {antagonist}, who loved her, at the end. {Antagonist} came too late, and stole the bottle to hear what she said.
        use: Tell {antagonist}, who came too late, how to hear her without drawing the cork
        works: "{Antagonist} sets the stone against a back tooth, as bottlers do. It says, \"There you are.\" After a while the bottle is held out to you."
        fails: '"Through a cork?" says {antagonist}. "She deserves better than that."'
      - name: the crock of silver
        object: a plan of Mother Garlick's garden, full of crosses
        note: "{Antagonist} has dug forty holes in Mother Garlick's garden, and stole her last word in the hope that it says where the silver is."
        use: Explain that Mother Garlick's silver all went on the poor's rent
        works: "{Antagonist} adds it up, forty years of it, and gets exactly one crock. The bottle is put down."
        fails: '"Nobody is that good," says {antagonist}. "It is under the rhubarb."'
    means:
      - name: the lullaby
        object: a lullaby, written out with the breaths marked
        note: The goose who guards {victim}'s cellar was sung to sleep, and heard the first verse.
        use: Hum the lullaby, and mention that the goose knows the voice
        works: There is no arguing with a goose. {Antagonist} does not try.
        fails: '"Everybody sings that," says {antagonist}, carefully not joining in.'
      - name: the loaf
        object: the crumb of a loaf, cut out in the shape of a bottle
        note: The bottle left {victim}'s cellar inside a loaf, and bread draws a cork in a week.
        use: Warn {antagonist} that the loaf has started the cork
        works: It has, and in this din the word would be lost. {Antagonist} thrusts the bottle at you in a panic, and you get your thumb on it.
        fails: "{Antagonist} bangs the cork home with a shoe, and the thumbs go back."
    kit:
      name: Pair of felt overshoes
      text: Made for crossing a sickroom without interrupting.
      use: Pull on the overshoes
      works: You walk over the shells like a thought about somebody else.
    who:
      ask: Who took the ninth last word?
      subject: the missing bottle
      intro: '"After dark the cellar opens only to those who have carried a coffin this year. Leave out the bedridden, and that is three."'
      when: on the night of the wake
      trace:
        object: the empty cradle of the rack
        note: Whoever lifted the bottle from {victim}'s rack left {trace} in its place.
      alibis:
        - {says: '"At the wake I was carving ham. Ask anyone who had a thin slice."', was: carving the ham}
        - {says: '"I was holding the lantern for the gravedigger. The plot kept shifting."', was: holding the gravedigger's lantern}
        - {says: '"I walked back the long way. It was longer than usual, that night."', was: walking back the long way}
      witness: '"I stepped out of the wake for air, and {culprit} came up the cellar steps in a coat that was muttering."'
      sighting: "{Witness} saw {culprit} leave the word cellar on the night of the wake, with something muttering under a coat."
      cornered: '"That was my stomach," says {culprit}. "It often sounds like an old woman."'
      disproof:
        object: a borrower's slip for the cellar lamp
        note: "{Liar} signed for the cellar lamp at eleven on the night of the wake."
      reason: to hide a weekly visit to a dead friend's bottle
      confession: '"Third from the left is a friend of mine," says {liar}. "I go and say good night. I hid when the door opened, and {culprit} came in and took the end one."'
      admission: "{Liar} was in the cellar saying good night to a bottle, and saw {culprit} take the ninth."
      decide: The vestry has met, and the goose is on the table. An accusation made here cannot be unsaid.
      right: The goose looks round for {culprit}, and so does everybody. There is an empty chair, still warm.
      wrong: They turn out {accused}'s belongings to the last spoon, and find nothing that speaks. By the time anyone thinks again, the carrier has come from the hill.
    questions:
      - ask: Where is the bottle being kept?
        subject: the bottle's hiding place
        claim: the bottle is in {answer}
        told: The bottle had been hidden in {answer}.
        intro: '"A last word gets louder with keeping. It must be somewhere noisy enough to drown it, and we have three such places."'
        answers:
          - name: the fulling mill
            about: Everything in the fulling mill is smeared with grey clay.
            choose: Go to the fulling mill
            trace: {object: the bottle's flannel jacket, note: "The flannel that {victim} tied round the ninth bottle has since come off, and is stiff with grey clay."}
          - name: the rookery
            about: The ground under the rookery is thick with black feathers.
            choose: Go to the rookery
            trace: {object: the bottle's flannel jacket, note: "The flannel that {victim} tied round the ninth bottle has since come off, and is stuck with black feathers."}
          - name: the nail forge
            about: Sparks fly all day in the nail forge, and scorch whatever is left there.
            choose: Go to the nail forge
            trace: {object: the bottle's flannel jacket, note: "The flannel that {victim} tied round the ninth bottle has since come off, and is peppered with tiny burns."}
        witness: '"I was passing {answer} in a lull, and I heard Mother Garlick clear her throat. I took my hat off."'
        lie: '"It is in {wrong}," says {liar}. "I heard it myself. I should not look anywhere else."'
        disproof:
          object: an order for a week's silence
          note: By order of the vestry, {wrong} was hushed all week for a sick child, and not a whisper was heard there.
        reason: for fear that the last word was something personal
        confession: '"I heard her in {answer}, and I ran," says {liar}. "She once called me something that stuck. I was afraid it might be that."'
        decide: The hill's carrier is at the parish bounds. There is barely time to search one place.
        right: Under the din of {answer}, like a thread in a blanket, runs one small cracked voice.
        wrong:
          text: There is no bottle here. Then there is a lull, and from {answer}, right across the water meadows, you hear an old woman cough.
          goal: cross the meadows quickly
          approaches:
            - Vault the ditches with a hop pole | Athletics | Seven ditches, seven landings. | Six landings. You arrive squelching audibly.
            - Ask a footpath for a lift | Folklore | It is going that way, and hurries. | It takes you to see its favourite stile first.
    plan:
      - sign: A stranger at {place} has been paid to say that any word will do, if {victim} can only be startled into one.
        way_in: Stop the crowd from startling {victim}
        done: People from {place} have been at {victim}'s window all night with pans. It was a near thing, and they are ashamed.
        after: There are dented pans about, and nobody wishes to discuss it.
        obstacle:
          kind: social
          text: Twenty frightened neighbours have collected a bucket of cold water and a live frog. They keep saying that it is for the best.
          goal: send the neighbours home
          approaches:
            - Ask which of them would like to be next year's ninth | Intimidation | The frog is let go. | They say that there is no next year, and pick up the bucket.
            - Show that a startled word is bad coin | Law | Clause ninety, "freely and in bed". They are very glad to hear it. | Somebody suggests bringing a bed.
      - sign: A present of cordial has been left for {target} at {place}, with no name on it.
        way_in: Stop {target} from drinking the cordial
        done: "{Target} fell asleep at {place}, and was wheeled off in a barrow by somebody helpful."
        after: There is a sticky glass here, and one wheel track.
        obstacle:
          text: "{Target} has poured a glass and is admiring the colour. A hired man is waiting nearby with a barrow and a blanket."
          goal: keep {target} from drinking
          approaches:
            - Name the herb from the smell | Herbalism | Three-day poppy. {Target} offers it to the hired man, who runs. | You think it may be rhubarb. The glass goes up again.
            - Change the glasses | Sleight of Hand | The hired man drinks your health, and goes home in his own barrow. | You change them twice, and lose track.
    late: Something with a basket is coming down from the hill, at the pace of a shadow.
    approach:
      kind: stealth
      text: "{Antagonist} has strewn the only path with cockle shells, and is listening."
      goal: cross the shells unheard
      approaches:
        - Step only when the noise is loudest | Stealth | You cross in eleven instalments. | The noise stops. You do not.
        - Go over by the fence top | Acrobatics | You arrive from a direction that has no shells in it. | You land full length in them, with a sound like applause.
    showdown:
      kind: social
      text: "{Antagonist} has both thumbs under the cork. \"It only plays once,\" you are told. \"Come any closer and we shall all hear it.\""
      goal: get the bottle, still corked
      approaches:
        - Ask what {victim}'s last word should be | Persuasion, difficult | {Antagonist} tries to think of one that would be bearable, and the thumbs come away. | "Something short," says {antagonist}, not looking at you.
        - Snatch it, cork first | Sleight of Hand, difficult | You have it, with a syllable to spare. | The cork squeaks. You both freeze, and you step back.
        - Wrestle for it | fight antagonist | The bottle rolls clear, grumbling. | You learn how hard a stone bottle is.
    won: Nine bottles go into the hill, and a receipt comes out. {Victim} says "Thank you", turns pale, and then says a great many other things, to be on the safe side.
    spared: The vestry sentences {antagonist} to keep Mother Garlick's grave and garden tidy, for life.
    partly: "{Antagonist} runs, and the bottle is chipped, and half the word leaks out. The hill takes the half, and {victim}'s vowels until Christmas."
    lost: The carrier is very gentle, and warms the funnel. {Victim} lives a long while yet, and nods, and points at things.
