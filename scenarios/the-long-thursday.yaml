format: 1
title: The Long Thursday
blurb: In Great Ullage a man is to hang on Friday, so for nine years the town has not had one.
rules: arc
minutes: 40
house_rules: {sp_bonus_cap: 2}
hero: odile

items:
  tongue:
    name: The bell's tongue
    text: Forty pounds of black iron, polished on two sides by three hundred years of midnights.
    bonus: {Intimidation: 10}
    stays: true
  note:
    name: The Provost's note
    text: '"Edwin. Open it now. Do not wait for the bell. H."'
    stays: true

cast:
  pask:
    name: Sergeant Pask
    blurb: On duty until midnight, and to be married on Saturday
    sp: 4
    stats: {physical: 55, intellect: 45}
    skills: {Vigilance: {value: 35, stat: intellect}}
  hob:
    name: Hob
    blurb: Thrale's foreman, small and keen
    sp: 3
    yields_at: 1
    stats: {agility: 50}
    skills: {Salt Rake: {value: 50, stat: physical}, Dodge: 20}
    attack: Salt Rake
    defense: Dodge
  lesser_hob:
    name: Lesser Hob
    blurb: The younger brother, and much the larger
    sp: 1
    stats: {agility: 30}
    skills: {Shovel: {value: 40, stat: physical}, Dodge: 10}
    attack: Shovel
    defense: Dodge
  thrale:
    name: Gideon Thrale
    blurb: Owns the saltworks, and pays on Fridays
    sp: 7
    yields_at: 4
    stats: {agility: 45, intellect: 60}
    skills: {Swordstick: {value: 60, stat: agility}, Dodge: 20, Haggling: 45}
    attack: Swordstick
    defense: Dodge

vars:
  # These open and close choices.
  pask_friend: false
  knows: false  # that the Provost gave the order
  twice: false  # that the bell can ring two midnights running
  salters: false
  fate: hang  # Edwin's: hang, cleared or fled
  # These only colour the text.
  promised: false
  pask_sore: false
  heckled: false
  swore: false
  told_dilly: false
  beat_hobs: false
  bargained: false
  shared: false

start: causeway
scenes:

  # The town

  causeway:
    title: The causeway
    text: >
      The letter was in a round schoolroom hand, and signed "Dilly Sprake, aged
      nine". The person waiting on the causeway is six feet tall and smoking a pipe.

      "I'm ten on Friday," she says. "By our charter, the day ends when the bell
      strikes midnight. Nine years ago they took the tongue out of the bell. Sun
      goes up, sun goes down, still Thursday. No pay day, no Sunday. I have done
      long division three thousand times." She knocks out the pipe. "Next sunrise
      they melt the tongue for good. I want you to ring that bell."
    tip: Pick a number, or type what you do. Asking is free, and people here have plenty to say. Try "ask about Friday".
    facts:
      - Great Ullage is a salt and eel town on a marsh, behind a sea wall.
      - Nothing magical has happened. People age and seasons pass; only the legal date has stopped.
      - Dilly is eighteen, dry and angry, and nine in law.
    secret: Dilly left the hanging out of her letter because she does not know whether she wants it.
    topics:
      friday: '"There''s a man to be hanged on it," says Dilly. "I may have left that out of the letter."'
      bell: '"Old Patience. She''s been rung every midnight for three hundred years, bar the last nine."'
      tongue: '"The clapper. The Provost took it out, and Mr Thrale at the saltworks is kindly minding it."'
      dilly: Eighteen, by any calendar but this one. The school pinafore has been let out with sailcloth.
      town: Great Ullage lies behind its sea wall like something left in a saucer. One tower, many chimneys.
    choices:
      promise:
        text: Promise her Friday, whatever it takes
        then:
          text: '"People here don''t promise," she says. "There''s no when to do it in." She looks pleased.'
          set: {promised: true}
          goto: gate
      look:
        text: Say you will hear all sides first
        then: {text: '"Do," says Dilly. "They''ve had time to polish them."', goto: gate}

  gate:
    title: The Marsh Gate
    text: >
      Dilly goes in ahead, being late for her tea. The gate is kept by Sergeant
      Pask, who came on duty on Thursday morning and gets off at midnight. He has
      learned to sleep one side at a time. In his buttonhole is a brown wisp that
      was once a carnation.

      "Anything to declare?" he says. "Almanacs, diaries, plans for the future?"
      Behind him stands a crate of confiscated calendars. Below the gate, a storm
      drain dribbles into the marsh through a grating with one bar missing.
    facts: [Pask is honest and exhausted., He is to marry Loveday Finch the baker on Saturday.]
    topics:
      pask: '"Can''t complain," he says. "Complaints are heard on Mondays."'
      carnation: '"Getting married Saturday. Miss Finch, at the bakery." His open eye softens. "It''s all been rather a rush."'
      calendars: Nine years of them. The top one has been thumbed soft at all the Saturdays.
      drain: Dark, and about your width. It runs toward the market place.
    choices:
      talk:
        text: Tell him the truth, and ask if he would not like to sit down
        check: {skill: Persuasion, stat: charisma}
        success:
          text: >
            He is quiet for so long that you think both sides have dropped off.
            "Visiting an aunt," he says, writing it down. "Give her my very best."
          set: {pask_friend: true}
          goto: market
        failure: {text: '"Sit down," he repeats, with longing, and arrests you for incitement.', goto: lockup}
      drain:
        text: Wait for his watching side to doze, and slip into the drain
        check: {skill: Stealth, stat: agility, vs: {who: pask, skill: Vigilance}}
        success: {text: The left eye closes before the right has quite opened. You are gone in the gap., goto: drain}
        failure: {text: You picked the wrong side. He draws you out by the ankle., goto: lockup}
      barge:
        text: Walk through him
        check: {skill: Brawling, stat: physical}
        success:
          text: He goes over like a hatstand. The carnation, you notice too late, is under your foot.
          set: {pask_sore: true}
          goto: market
        failure:
          text: Nine years of standing have made him very hard to move. The carnation is the only thing that falls.
          harm: 1
          set: {pask_sore: true}
          goto: lockup
    improvise:
      goal: get past the sergeant
      success: {text: "You are in. Pask, on reflection, decides that he dreamed it.", goto: market}
      failure: {text: '"That''s a new one," says Pask gratefully, and arrests you.', goto: lockup}

  drain:
    title: Under the market
    text: >
      You crawl until there is daylight overhead, in stripes. Two pairs of shoes
      are standing on the grating: one glossy, one resoled.

      "It was to be for one day, Gideon," say the resoled shoes. "While I wrote
      the appeal."

      "And once it's melted, Provost, your husband is safe for ever. I should
      have thought you'd be grateful." The glossy shoes rock on their heels. "I
      do still have your little note. In the counting house, filed under Sundries."

      A rat has begun walking up your leg.
    facts: [The speakers are Provost Honor Ambry and Gideon Thrale., Neither knows that anyone is below.]
    topics:
      provost: From here, a darned hem and a way of standing as if carrying two full pails.
      thrale: Gideon Thrale, of the saltworks. You can see your face in his toecaps, so you move it.
      note: Whatever it says, the resoled shoes took a step back at the word.
      rat: It has reached the knee and shows every sign of going on.
    choices:
      still:
        text: Keep perfectly still until they go
        check: {stat: physical}
        success:
          text: >
            The rat crosses you like a bridge. "'Open it now,'" quote the glossy
            shoes. "In your own hand. And he told the judge that nobody ordered
            him." They part. You crawl on toward a smell of mud.
          set: {knows: true}
          goto: eel_street
        failure:
          text: It bites. You scream inwardly, which takes more out of you, and crawl on toward a smell of mud.
          harm: 1
          goto: eel_street
      back:
        text: Ease away and find another grating
        check: {skill: Stealth, stat: agility}
        success: {text: You come up behind a turnip stall and stroll out as a customer., goto: market}
        failure: {text: You come up through the floor of the lock-up. The grating drops shut behind you., goto: lockup}
    improvise:
      goal: get out of the drain unnoticed
      stats: [physical, agility, intellect]
      success: {text: "You leave the rat in possession, and come out at the low end of town.", goto: eel_street}
      failure: {text: A constable is waiting where you come out. He does not even ask., goto: lockup}

  lockup:
    title: The lock-up
    text: >
      "It's only overnight," says the other prisoner, moving along the bench. He
      has a beard to his belt. His name is Fossick, and he was brought in for
      singing, to be let out in the morning when he had sobered up. "I do feel
      I'm nearly there."

      He has made the place nice. There are curtains. The door is oak, but nine
      years of sea air have been at the hinges, and the turnkey, just outside, is
      reading the same newspaper he always reads.
    facts: [Fossick will not escape; he thinks it would look bad.]
    topics:
      fossick: '"I told my wife I''d be back tomorrow," he says, "and I''ve never lied to her yet."'
      hinges: Mostly rust, held together by habit.
      turnkey: He has got to the shipping news, and is hoping that it comes out differently.
      curtains: Knitted from his own beard. You wish you had not asked.
    choices:
      law:
        text: Point out that you cannot be held overnight where there is no overnight
        check: {skill: Law, stat: intellect}
        success:
          text: The turnkey follows this to the end and lets you out. "Oh," says Fossick, very quietly.
          goto: market
        failure:
          text: He answers with the ring of keys. Dilly bails you an hour later with her birthday money.
          harm: 1
          goto: market
      hinges:
        text: Put your shoulder to the hinges
        check: {skill: Forcing Doors, stat: physical}
        success: {text: The door lies down in the street. Fossick props it up again behind you., goto: market}
        failure: {text: The door goes on the fifth try. Your shoulder went on the third., harm: 1, goto: market}
    improvise:
      goal: get out of the lock-up
      success: {text: '"Mind how you go," says Fossick, and straightens the curtains.', goto: market}
      failure:
        text: It goes painfully wrong. Dilly bails you an hour later with her birthday money.
        harm: 1
        goto: market

  market:
    title: Market day
    text: >
      Thursday is market day, and the stallholders look as if they would give
      anything for it to stop. Nobody uses money. It all goes on the slate at
      Thrale's, against wages, which Thrale pays on Fridays.

      He is on the steps of the cross now, a pink, well-kept man between two
      foremen. "Friends! We swore that Edwin Ambry should never hang. At sunrise
      I melt the tongue, at my own expense, and our mercy will be permanent."

      Beside him Provost Honor Ambry, Edwin's wife, looks at the ground. There is
      some applause, on credit.
    facts: [Thrale owes four hundred salters nine years of wages., The foremen are Hob and Lesser Hob.]
    secret: Thrale holds the Provost's written order to open the sluice, and has governed her with it for years.
    topics:
      thrale: He has the glow of a man who is doing good and has seen the figures.
      provost: Honor Ambry built the sea wall, and looks as if she had done it by hand. She flinches at "permanent".
      edwin: '"Kept the sluice, the night of the flood," says a turnip seller. "Saved the town. Most of the town."'
      foremen: Hob is five feet tall. Lesser Hob, his younger brother, is what Hob is standing in the shade of.
      slate: It began as one slate. It is now the side of a barn.
    choices:
      heckle:
        text: Ask him loudly what nine years' wages comes to
        check: {skill: Oratory, stat: charisma}
        success:
          text: >
            All over the square, lips begin to move. Thrale looks at you as if
            pricing something. Dilly tows you off downhill. "Long division," she
            says. "Hundred and forty crowns a head."
          set: {heckled: true}
          goto: eel_street
        failure:
          text: '"So you want him hanged?" cries Thrale, and the turnips begin. Dilly tows you off downhill.'
          harm: 1
          set: {heckled: true}
          goto: eel_street
      follow:
        text: Keep your head down and find Dilly
        then: {text: 'She is behind the pump. "Come and see what he left out," she says.', goto: eel_street}
    improvise:
      goal: spoil Thrale's speech
      success:
        text: Somebody laughs, and Thrale loses his place. Dilly leads you off downhill, almost smiling.
        set: {heckled: true}
        goto: eel_street
      failure: {text: Lesser Hob removes you from the square. Dilly collects you where you land., harm: 1, goto: eel_street}

  eel_street:
    title: Eel Street
    text:
      - {if: visited("drain") and not visited("market"), text: Dilly is waiting where the drain comes out.}
      - >
        Eel Street has no roofs. A brown line runs along the houses, above the
        tops of the doors.

        "The sea was coming over," says Dilly. "Edwin Ambry, that's to hang, opened the sluice and
        sent it down here instead of through the town. Two thousand saved, eleven
        drowned. They'd have got out if he'd waited for the warning bell." She
        stops at number six. "Dad was having his tea. They're all in the salt
        store, keeping. The funeral's Friday."
      - {if: knows, text: You think of the resoled shoes.}
      - >

        There is daylight left for one call: the sluice-house, or the old bell-ringer.
    facts: [The Assize condemned Edwin for opening the sluice without orders or warning., Dilly does not cry.]
    topics:
      father: '"He mended eel traps. He''d got me something for my birthday, and wouldn''t say what. It''s with his things. Not till Friday."'
      edwin: '"He taught me to swim," says Dilly. "I don''t want him dead. I want somebody to stand up and say why."'
      house: A table, still laid. Sea lavender is growing out of the teapot.
      sluice_house: A brick hut on the wall, shut up since the trial. "Nobody looked. He pleaded guilty so fast."
      ringer: '"Nan Tolliver, at the almshouse. Knows the charter backwards. She''ll want to see your hands."'
    choices:
      sluice:
        text: Go and see the sluice-house
        then: {goto: sluice_house}
      ringer:
        text: Call on the old bell-ringer
        then: {goto: almshouse}

  sluice_house:
    title: The sluice-house
    text: >
      Dilly waits outside. Edwin Ambry was a man who labelled things: the oil can
      says OIL, the hook it hangs on says OIL CAN. The great wheel is labelled NOT
      WITHOUT WRITTEN ORDER, and on a spike beside it is every order he ever had,
      twenty years of them, down to permission to paint the spike.

      It is hard to see this man drowning a street on impulse. His logbook lies on
      the desk, swollen with damp. The last page has been torn out, along a ruler.
    facts: [Edwin never acted without a written order., The torn page pressed on the one beneath it.]
    secret: The Provost sent the order. Edwin tore out the entry and kept her note in his coat, which Thrale bought.
    topics:
      logbook: He pressed hard when he wrote. The page under the missing one is full of faint dents.
      wheel: Forty turns to open. He had time to think on every one.
      spike: The top order is dated Wednesday. The orders are numbered, and the next number is missing.
      window: It looks straight down Eel Street. He would have seen the lamps go out.
    choices:
      dents:
        text: Rub soot over the dents in the logbook
        check: {skill: Searching, stat: intellect, difficulty: easy}
        success:
          text: >
            White letters rise out of the black. "11.40. Opened, by written order
            of the Provost. Order placed in coat." You wipe the page clean before
            you go out. Dilly takes you to the inn.
          set: {knows: true}
          goto: inn
        failure: {text: The damp page comes apart under your thumb. Dilly takes you to the inn., goto: inn}
    improvise:
      goal: learn what happened that night
      stats: [intellect, agility]
      success:
        text: >
          It comes together. There was a written order that night, and only one
          person could have signed it: the Provost, his wife. You say nothing yet,
          and Dilly takes you to the inn.
        set: {knows: true}
        goto: inn
      failure: {text: "The hut keeps its counsel, neatly. Dilly takes you to the inn.", goto: inn}

  almshouse:
    title: The almshouse
    text: >
      Nan Tolliver was given until the weekend by two doctors, and is thriving.
      She has forearms like a stevedore's and a bell rope hung from the bedpost,
      with a sack of sand on the other end, to keep her hand in.

      "So you're to ring my Patience," she shouts. Fifty years of midnights have
      left her deaf. "And hang poor Edwin. Unless you know what I know, and I
      don't tell that to anybody who pulls like a milkmaid." She throws you the
      end of the rope.
    facts: [Nan shouts everything., She respects good ringing and close reading and nothing else.]
    secret: The charter sets no least length for a day. Twenty-four strokes would end Thursday and Friday together.
    topics:
      nan: '"I offered to tell the Provost. She said, later. They all say later."'
      charter: 'It hangs over the bed. "The Day shall end at the Twelfth Stroke, and the next Day likewise." There is a good deal more.'
      rope: '"Don''t haul. Let her fall, and be there when she gets back. Same as marriage."'
      bell: '"Two tons, and sulks. The tongue hangs on a pin. Don''t drop it, there''s ninety feet under you."'
    choices:
      pull:
        text: Show her how you pull
        check: {skill: Bell Ringing, stat: physical, modifier: 10}
        success:
          text: >
            "You'll do. Now: twelve strokes ends a day. Where's it say how long a
            day is? Ring twenty-four, and Friday's gone before the hangman has his
            boots on." She sniffs. "Pay day goes with it, mind." Dilly walks you
            to the inn, thinking.
          set: {twice: true}
          goto: inn
        failure:
          text: The sack comes down and you go up. "MILKMAID," says Nan. Dilly helps you to the inn.
          harm: 1
          goto: inn
      charter:
        text: Read the charter for yourself
        check: {skill: Law, stat: intellect}
        success:
          text: >
            Twelve strokes end a day, and nothing says how long a day must be.
            Ring twenty-four, and Friday would be over in a minute: no hanging,
            and no pay day either. "SPOILSPORT," says Nan. You leave for the inn.
          set: {twice: true}
          goto: inn
        failure: {text: Most of it is about eels. You give up and go to the inn., goto: inn}
    improvise:
      goal: get Nan's secret out of her
      success:
        text: >
          "Twelve strokes ends a day," she bellows, confidentially. "So ring
          twenty-four. No Friday, no hanging. No pay day either, mind." You take
          that with you to the inn.
        set: {twice: true}
        goto: inn
      failure: {text: Nan turns her deafer ear to you. You go on to the inn., goto: inn}

  inn:
    title: The Eel and Bucket
    text: >
      Thursday is tripe. The only guest eating it is a gentle, stooping man who
      came for one night and has since taken over the garden.

      "Lisle," he says. "I'm the hangman. I expect you've come about the bell."
      He moves a draughtboard to make room. "I play Edwin every evening. I've
      never had a friend before; one meets people so briefly. But if it is Friday
      I shall do it, you know. Otherwise they'd send someone who would do it badly."

      He has a supper tray ready for the gaol.
    tip: This is a quiet place. You can /rest or /train before going on.
    rest: true
    facts: [Lisle loves Edwin and will hang him if the warrant stands., Lisle never lies.]
    topics:
      warrant: '"Friday, at dawn, and no other day. It fails if someone else owns to the deed, in person. Or if I can''t find him. I shouldn''t look very hard."'
      lisle: '"I grow sweet peas," he says. "I''m told I tie them up beautifully."'
      edwin: '"He is the only guilty man I ever met who had to stop and remember the details."'
      tripe: The landlord has four hundred ways of doing it, and they are all the same.
      draughts: '"He leads by sixteen hundred games to fifteen hundred. I don''t like to take his men."'
    choices:
      lose:
        text: Ask whether he could not simply lose the warrant
        once: true
        then:
          text: >
            "I have lost it four times. Edwin finds it." He sighs. "It fails if
            someone else owns to the deed, or if there is nobody in the cell. I
            mention that as a point of professional interest."
      tray:
        text: Offer to carry the tray
        then: {text: '"How kind. I''ll be along later. Do mind the step," says Lisle. "There''s a drop."', goto: cell}

  cell:
    title: The condemned cell
    text:
      - >
        Edwin Ambry has eaten three thousand last suppers and grown stout. His
        bed is labelled BED.

        "Ring it," he says, before you have put down the tray. "There are children
        here who've never had a birthday. I opened the sluice, nobody told me to,
        and I'm ready. I've been ready so long it's wearing through." He squares
        the fork with the knife. "Only don't go bothering my wife. And if you should
        come across any papers at Thrale's, burn them. Will you swear to that?"
      - {if: knows, text: He cannot quite meet your eye. You know which paper he means.}
    facts: [Edwin is shielding his wife and will not say so easily., The cell door has not been locked for years.]
    secret: Edwin is terrified of dying, and wants very much to see the sea from a boat.
    topics:
      honor: '"She comes at six and we talk about the wall. It''s a wonderful wall. Nobody else could have got it built."'
      papers: '"Any papers. Thrale bought my old coat, and I''m careless about pockets." He has never been careless in his life.'
      door: It is not locked. "I gave my word," says Edwin. "And where would I say I was going?"
      dilly: '"Is she still dropping her left arm in the crawl?" He has to stop and do something with the salt.'
      picture: A fishing boat, cut from a newspaper. It is the only thing in the cell without a label.
    choices:
      swear:
        text: Swear to leave the Provost out of it
        then:
          text: He shakes your hand, and gives you his pudding. By the time you leave it is dark.
          heal: 1
          set: {swore: true}
          goto: saltworks
      press:
        text: Ask him who really gave the order
        if: not knows
        check: {skill: Persuasion, stat: charisma, difficulty: difficult}
        success:
          text: >
            "She had ten minutes and two thousand people," he whispers. "And then
            there was the wall to build. It was my idea. Please." You go out into
            the dark, knowing.
          set: {knows: true}
          goto: saltworks
        failure: {text: '"I opened the sluice, nobody told me to," he says, word for word. You go out into the dark.', goto: saltworks}
      refuse:
        text: Tell him you will swear to nothing
        then: {text: '"No," he says. "Well. Thank you for the tray." Outside, it has got dark.', goto: saltworks}
    improvise:
      goal: get the truth out of Edwin
      if: not knows
      difficulty: difficult
      success:
        text: It is out before he can stop it. The order was Honor's, in writing. You leave him staring at his supper.
        set: {knows: true}
        goto: saltworks
      failure: {text: He has had nine years to get his story straight. You go out into the dark., goto: saltworks}

  # The tongue

  saltworks:
    title: Thrale's saltworks
    text:
      - >
        Nine o'clock. The saltworks steams under the moon like a hard-ridden horse.
        Dilly, who has climbed out of her bedroom window, points with her pipe.

        "Tongue's in the furnace house, at the back, and the only way there is
        through the counting house. You could go over the roofs. You could try the
        night shift, in the boiling house. Thrale's at supper, expecting a
        bell-founder he's never met. Or there's the yard, and his foremen, the Hobs.
      - {if: heckled, text: "If it's supper, hide your face; Thrale saw you at the market."}
      - I'll be at the bakery."
    facts: [Dilly cannot come in; she is known by her height.]
    topics:
      roofs: A quarter of a mile of slates, white with salt. The counting house has a skylight.
      hobs: '"Go for the big one first," says Dilly. "He''s never been hit, so he''s had no practice."'
      night_shift: '"Bet Harkaway leads them. She was at school with me. Well, everyone was."'
      founder: '"Sent for to do the melting. He''s stuck at the gate; he had an appointment book on him."'
    choices:
      roofs:
        text: Go over the roofs
        then: {goto: roofs}
      shift:
        text: Try the night shift
        then: {goto: boiling_house}
      supper:
        text: Knock at the front door as the bell-founder
        then: {goto: supper}
      yard:
        text: Walk into the yard and have it out with the Hobs
        then: {goto: yard}
    improvise:
      goal: get into the counting house
      difficulty: difficult
      success: {text: Nine years without a surprise have left the saltworks poorly prepared for you., goto: counting_house}
      failure: {text: It gets you as far as the middle of the yard. Somebody unshutters a lantern., goto: yard}

  roofs:
    title: The roofs
    text: >
      A water butt, a gutter, and you are up. The salt on the slates crunches
      like frost. Halfway along, the roof simply stops, and a single iron pipe
      crosses the yard to the counting house. The vents below let out a cloud of
      steam every minute or so.

      Directly under the pipe, the Hobs are sharing a pie. "But if it did come,"
      Lesser Hob is saying, "what would it be like?"

      "Like this," says Hob, "but with fish."
    facts: [The Hobs look up only if given a reason.]
    topics:
      pipe: As wide as your foot, and warm. It has a row of brackets underneath.
      steam: Each cloud hides the pipe for a slow count of twelve.
      hobs: Hob has the crust and Lesser Hob the filling. They have not been paid either, but have not noticed.
      tower: From here you can see the bell tower, its clock stopped at one minute to twelve.
    choices:
      steam:
        text: Cross inside a cloud of steam
        check: {skill: Stealth, stat: agility, modifier: 10}
        success: {text: "Ten, eleven, skylight. The cloud goes on without you.", goto: counting_house}
        failure: {text: The steam clears at nine. You and the Hobs regard one another. You climb down., goto: yard}
      hang:
        text: Swing across underneath, by the brackets
        check: {skill: Climbing, stat: physical}
        success: {text: Your heels pass a foot above the pie., goto: counting_house}
        failure: {text: The fifth bracket is made of salt. You land on the pie., harm: 1, goto: yard}
    improvise:
      goal: cross the yard to the skylight unseen
      stats: [physical, agility, intellect]
      success: {text: '"What sort of fish?" says Lesser Hob, as you close the skylight behind you.', goto: counting_house}
      failure: {text: "A slate goes, and then a good many slates, and then you.", goto: yard}

  boiling_house:
    title: The boiling house
    text:
      - >
        Sixty salters are raking the pans, in heat like a wet dog. Bet Harkaway
        hears you out without stopping.
      - {if: heckled, text: '"You''re the one from the market. We''ve been doing that sum all evening."'}
      - >

        "Here's how it is," she says. "My two were asleep on Chapel Hill that
        night, and they're alive because of Edwin Ambry. I'm owed a hundred and
        forty crowns, and every time I think about it I feel I'm pricing his neck.
        So does everyone. That's how Thrale gets it so cheap." She leans on the
        rake. "Tell me something different."
    facts: [The salters are ashamed of wanting their wages., They will follow Bet.]
    topics:
      bet: Burn-scarred to the elbow. She has a list of what she will buy, and has never shown it to anyone.
      wages: '"Payable Friday noon. If there was no Friday noon he''d not owe a penny, he''s had a lawyer look."'
      rake: Twelve feet long. Nobody outside the trade has ever cleared a pan with one.
      thrale: '"Sends Edwin a cake every year. Has it carried through the streets."'
    choices:
      argue:
        text: Tell her that nobody should have to buy a man's life every day
        check: {skill: Persuasion, stat: charisma}
        success:
          text: >
            One by one the rakes stop. "Find a way that doesn't hang him," says
            Bet, "and we'll be at the tower." She unbolts the counting house door.
          set: {salters: true}
          goto: counting_house
        failure: {text: '"That''s not different," says Bet. The noise has brought Hob, who invites you outside.', goto: yard}
      rake:
        text: Take a rake and earn a hearing
        check: {skill: Labouring, stat: physical}
        success:
          text: >
            You clear a whole pan. "First volunteer we've had," says Bet. "Well,
            bar all of us. We'll be at the tower." She unbolts the counting house door.
          set: {salters: true}
          goto: counting_house
        failure: {text: The brine goes down your boot. Your remarks are heard in the yard., harm: 1, goto: yard}
    improvise:
      goal: win over the night shift
      success:
        text: '"That''s different," Bet admits. "We''ll be at the tower." She unbolts the counting house door.'
        set: {salters: true}
        goto: counting_house
      failure: {text: The rakes go on. Then a small hard hand takes your elbow and steers you outside., goto: yard}

  supper:
    title: Supper with Mr Thrale
    text:
      - >
        Thrale is eating a sole. It is the only fish to have been served in Great
        Ullage for nine years, and he keeps the curtains drawn.

        "The founder! Sit, sit. You're not what I pictured."
      - {if: heckled, text: 'He frowns. "Have I seen you at the market? One sees so many people there. The same ones."'}
      - >

        He lifts out the backbone in one piece. "Now, I'm a plain man, and I like
        to know that I'm getting an expert. Forty pounds of old iron. Tell me
        exactly how you would go about it."
    facts: [Thrale knows nothing about founding and a great deal about liars.]
    topics:
      sole: '"Medicinal," says Thrale.'
      thrale: He believes that he is a kind man, and has never had to find out.
      portrait: Thrale as Mercy, in oils, staying the hand of Time. Mercy has a watch chain.
      tongue: '"I thought of having it made into a small statue. Nothing showy. Of whom, do you think?"'
    choices:
      bluff:
        text: Talk confidently about flux
        check: {skill: Deception, stat: charisma, modifier: 10}
        success: {text: You invent the word "sprunting". He nods at it. He sends for the port., goto: offer}
        failure: {text: '"Fascinating," says Thrale, and rings a little bell. You are shown to the yard.', goto: yard}
      fee:
        text: Refuse to say a word until you have agreed a fee
        check: {skill: Haggling, stat: charisma, vs: {who: thrale, skill: Haggling}}
        success: {text: You are so grasping that he warms to you at once. He sends for the port., goto: offer}
        failure: {text: You agree to be paid on Friday. No real tradesman would. You are shown to the yard., goto: yard}
    improvise:
      goal: pass for a bell-founder
      success: {text: '"It''s a pleasure to meet a professional," says Thrale, and sends for the port.', goto: offer}
      failure: {text: Thrale wipes his lips and rings a little bell. You are shown to the yard., goto: yard}

  offer:
    title: The port
    text: >
      "You did that nicely," says Thrale, pouring. "The real one is seventy, of
      course. I suppose the Sprake child sent for you.

      "Consider. Nobody here has been evicted, or come of age and left, or been
      hanged. I profit, yes. Does that make Edwin any less alive? You'll pull a
      rope and go home, and a good man will drop through a floor." He lays a purse
      on the cloth, and beside it the counting house key. "Two hundred crowns to
      go away. Or step next door, see my books, and tell me I'm wrong."
    facts: [Thrale means the offer., The Hobs are within call.]
    topics:
      purse: Real money, the first you have seen here. It has been ironed.
      key: He has kept one finger on it. He wants to be asked nicely, by someone who is weakening.
      edwin: '"Ask him if he wants to die. Not if he''s ready. If he wants to."'
      provost: '"The Provost and I understand one another. I keep something of hers."'
    choices:
      weaken:
        text: Pretend to waver, and ask for ten minutes alone with the books
        check: {skill: Deception, stat: charisma, difficulty: easy}
        success: {text: '"Take twenty," says Thrale, who has never known figures to fail.', goto: counting_house}
        failure: {text: '"No," he says sadly, "you''re one of those." Something like a shovel happens.', harm: 1, goto: salt_loft}
      snatch:
        text: Snatch the key and lock him in with his fish
        check: {skill: Sleight of Hand, stat: agility}
        success: {text: "He is too well fed to shout at once, and the curtains are very thick.", goto: counting_house}
        failure: {text: He is quicker than he looks where property is concerned. The Hobs carry you upstairs., goto: salt_loft}
      accept:
        text: Take the purse, leave Edwin alive, and go home (this ends the story)
        then: {text: It is heavier than it looks. They generally are., goto: still_thursday}
    improvise:
      goal: get the key and get away from Thrale
      success: {text: You are through the door with the key before he has put the stopper back., goto: counting_house}
      failure: {text: Thrale sighs and rings the little bell. The Hobs carry you upstairs., goto: salt_loft}

  yard:
    title: The yard
    text:
      - >
        The Hobs stand between you and the counting house. Hob has a salt rake,
        cut down to suit him. Lesser Hob has a shovel, which in his hand looks
        like something for sugar.
      - {if: heckled, text: '"It''s the comedian," says Hob. "From the market."'}
      - {if: visited("roofs"), text: Lesser Hob is still upset about the pie.}
      - >

        They spread out, as far as two people can. Around you are heaps of loose
        salt, a stack of barrels held by one wedge, and a gutter of hot brine.
        "Trespassers," Hob explains, "will be preserved."
    tip: In a fight you can type a trick, such as "throw salt in Hob's eyes", to put a foe at −20.
    facts: [The Hobs capture and do not kill., Lesser Hob gives up at the first real blow.]
    topics:
      hob: Quick and spiteful, but he will not go on once it stops being fun.
      lesser_hob: Nobody has ever dared to hit him. One good blow would come as a revelation.
      barrels: Thirty of them, and the wedge is just sitting there.
      salt: Fine, dry, and at a handy height for throwing.
    choices:
      fight:
        text: Fight them both
        fight: [hob, lesser_hob]
        success:
          text: '"We don''t get paid enough for this," says Hob. A look of dawning horror crosses his face. You step over him.'
          set: {beat_hobs: true}
          goto: counting_house
        defeat: {text: The shovel comes round like the end of a sentence., goto: salt_loft}
      wages:
        text: Ask them when they were last paid
        check: {skill: Persuasion, stat: charisma, difficulty: very difficult}
        success: {text: Lesser Hob starts counting on his fingers. He borrows Hob's. You leave them to it., goto: counting_house}
        failure: {text: '"Friday," says Hob, and while you are thinking about that, the shovel arrives.', goto: salt_loft}
    improvise:
      goal: get past the Hobs without a fight
      difficulty: very difficult
      success: {text: They are still blaming each other when you shut the counting house door., goto: counting_house}
      failure: {text: They watch with interest. Then Lesser Hob carries you upstairs under one arm., goto: salt_loft}

  salt_loft:
    title: The salt store
    text: >
      They have locked you in the salt store. It is white and cold and very quiet.
      When your eyes adjust you see that you have company: eleven long boxes on
      trestles, each with a name in chalk. Three of the boxes are not very long.

      Somebody comes here. The chalk has been gone over, many times, and the floor
      is worn in a path from the door. On the box marked J. SPRAKE sits a small
      parcel tied with eel twine. In the corner, a chute drops toward a red glow.
    tip: Nobody will come for a while. You can /rest here.
    on_enter: {heal: 1}
    rest: true
    facts: [These are the dead of Eel Street., The chute leads to the furnace house.]
    secret: It is the Provost who renews the chalk.
    topics:
      boxes: Sprake, Dunn, Dunn, Dunn, Orrin, Mayhew, Mayhew, Tuck, Lovell, Gant, and A Lodger.
      parcel: '"Dilly, for Friday. NO SHAKING." You do not shake it.'
      chalk: The same square hand that signs the town's notices. The Provost must come every week.
      chute: Steep and narrow, with a bolted hatch. It comes out in the furnace house, well past the counting house.
    choices:
      hatch:
        text: Work the bolt on the chute
        check: {skill: Lockpicking, stat: agility}
        success: {text: 'You say "Excuse me" to the room, and slide.', goto: furnace}
        failure: {text: The hatch opens while you are kneeling on it., harm: 1, goto: furnace}
      knock:
        text: Call through the wall for Sergeant Pask, on his rounds
        if: pask_friend
        then:
          text: >
            A key turns. "Your aunt's asking for you," says Pask. "She's in the
            furnace house." He takes off his helmet to the boxes, and goes.
          goto: furnace
    improvise:
      goal: get out of the salt store
      stats: [physical, agility, intellect]
      success: {text: You leave the eleven as you found them and make for the red glow., goto: furnace}
      failure: {text: "In the end it has to be the chute, head first, with the hatch still on.", harm: 1, goto: furnace}

  counting_house:
    title: The counting house
    text:
      - >
        Thrale's ledgers go up to the ceiling, and every one has the same date on
        the spine. There is a desk, a wall of pigeonholes, and, hanging by itself
        on a padded hanger, a sluice-keeper's old coat. The pockets have been
        turned out. Heat comes under the far door from the furnace house.
      - {if: knows, text: The Provost's order was in that coat. It will not have gone far.}
      - {if: not knows, text: '"Any papers," Edwin said. There are about a million.'}
      - {if: visited("drain"), text: '"Sundries," said the glossy shoes.'}
      - {if: swore, text: You did swear to leave his wife out of it.}
    facts: [There is time for one search.]
    secret: The note is filed under Sundries.
    topics:
      ledgers: Wages owed, fifty-six thousand crowns. He has entered it under Charitable Works.
      coat: Labelled COAT. A receipt says that Thrale gave a shilling for it, the best bargain of his life.
      pigeonholes: Salt, Sacks, Shovels, Sundries. Only one has no dust on its lip.
      desk: A blotter, on which he has been practising the signature "Lord Thrale".
    choices:
      order:
        text: Look where a blackmailer would keep the Provost's note
        if: knows
        check: {skill: Searching, stat: intellect, modifier: 30}
        success: &found_note
          text: >
            Under Sundries is half a sheet, stiff with seawater. "Edwin. Open it
            now. Do not wait for the bell. H." H is for Honor. The Provost gave the order.
          set: {knows: true}
          give: [note]
          goto: furnace
        failure: {text: Boots in the passage. You leave empty-handed by the far door., goto: furnace}
      search:
        text: Search for whatever Edwin wants burned
        if: not knows
        check: {skill: Searching, stat: intellect}
        success: *found_note
        failure: {text: You learn a great deal about sacks. Then boots in the passage send you on., goto: furnace}
      leave:
        text: Leave the papers alone and go for the tongue
        then: {goto: furnace}
    improvise:
      goal: lay hands on the paper Thrale is hiding
      stats: [physical, agility, intellect]
      success: *found_note
      failure: {text: "Wherever it is, it stays there. Boots in the passage send you on.", goto: furnace}

  furnace:
    title: The furnace house
    text: >
      The tongue of Old Patience hangs from a chain over the furnace mouth, as long
      as your leg and shaped like a tadpole. They have been warming it for the
      morning. The stoker sleeps in a barrow, with the end of the chain tied round
      his ankle.

      There are two ways out. The brine flume leaves through the wall and runs down
      to the town on stilts. The cart door gives on to the weighbridge, where the
      night's salt is going out under the eye of the law.
    facts: [The tongue weighs forty pounds and is hot but can be held in sacking.]
    topics:
      tongue: There are words cast in it. ALL THINGS COME, and on the other side, AND GO.
      stoker: He is smiling. He is dreaming about a Sunday.
      flume: A wooden trough, two feet wide, and fast. It was not built for passengers.
      weighbridge: You can see a helmet out there, leaning slightly. Pask does the night carts as well.
    choices:
      unhook:
        text: Unhook it softly and leave among the salt carts
        check: {skill: Stealth, stat: agility}
        success:
          text: You hang a sack of salt in its place. The stoker's foot rises an inch and settles.
          give: [tongue]
          goto: weighbridge
        failure:
          text: You have the tongue, and the stoker has gone up the chain feet first, shouting. It will have to be the flume.
          give: [tongue]
          goto: flume
      wrench:
        text: Wrench it off the hook and jump in the flume
        check: {skill: Lifting, stat: physical}
        success: {text: It comes away with the hook and some of the roof., give: [tongue], goto: flume}
        failure: {text: You take hold of the end they have been warming., harm: 1, give: [tongue], goto: flume}
    improvise:
      goal: get the tongue down quietly
      stats: [physical, agility, intellect]
      success: {text: The stoker sleeps on. You bury the tongue in a barrow of salt and wheel it out., give: [tongue], goto: weighbridge}
      failure: {text: "You get the tongue, on the foot. The stoker wakes. You dive for the flume.", harm: 1, give: [tongue], goto: flume}

  flume:
    title: The flume
    text: >
      It is remarkable how fast a person goes, lying in warm brine with forty
      pounds of iron on their chest. The saltworks shoots away behind you, ringing
      its little bells. You pass over a field, a lane and somebody's bedroom
      window, where a child who should be fourteen waves.

      Ahead, the flume ends at the pickling sheds, in a wheel with paddles. Just
      before that, it crosses the bakery yard, where there is a washing line, and
      a heap of empty flour sacks a long way down.
    facts: [There are about five seconds in which to decide.]
    topics:
      wheel: It is for stunning eels.
      washing_line: One wedding dress, aired daily.
      sacks: They look soft. So does everything, from this height.
    choices:
      jump:
        text: Roll out over the flour sacks
        check: {stat: agility}
        success: {text: You land in a white explosion. The tongue lands next to your head., goto: bakery}
        failure: {text: You land beside the sacks. It is some comfort to have been so close., harm: 1, goto: bakery}
      brake:
        text: Jam the tongue across the flume and hang on
        check: {stat: physical}
        success: {text: "You stop a yard short of the paddles, and climb down a stilt to the bakery.", goto: bakery}
        failure: {text: You go once round the wheel. You will never look at an eel without sympathy., harm: 1, goto: bakery}
    improvise:
      goal: get off the flume in one piece
      stats: [physical, agility, intellect]
      success: {text: "You arrive at the bakery door upright, tongue and all, and lightly pickled.", goto: bakery}
      failure: {text: "The wheel gets you. Dilly fishes you out, and goes back for the tongue.", harm: 1, goto: bakery}

  weighbridge:
    title: The weighbridge
    text:
      - >
        You join the line of barrows, with the tongue buried in salt. Every barrow
        holds one hundredweight, and has for nine years. Yours rolls on to the
        plate, and the needle goes somewhere it has never been.

        Sergeant Pask looks at the needle. Then he opens his other eye and looks at you.
      - {if: pask_friend, text: '"Present for your aunt?" he says.'}
      - {if: pask_sore, text: 'His buttonhole is empty. "You," he says.'}
      - {if: not pask_friend and not pask_sore, text: '"Forty pounds over," he says. "I know one thing that weighs forty pounds."'}
    facts: [Pask knows what is in the barrow., He wants Saturday and is ashamed of what comes before it.]
    topics:
      pask: His hand is on his whistle. It is shaking a little.
      needle: It is pointing at the maker's name.
      wedding: '"She''s made the cake a hundred and six times," he says. "I never asked her to wait. There''s been no delay, officially."'
    choices:
      aunt:
        text: Say that it is just what she has always wanted
        if: pask_friend
        then: {text: '"Damp salt," Pask writes. "Try the bakery, there''s a light on. Say I''m well."', goto: bakery}
      appeal:
        text: Ask him what he is doing on Saturday
        if: not pask_friend
        check: {skill: Persuasion, stat: charisma}
        success:
          text: His face works. "Damp salt," he says at last, and writes it down. You wheel on to the bakery.
          set: {pask_friend: true}
          goto: bakery
        failure: {text: He blows the whistle. You reach the bakery by way of several walls., harm: 1, goto: bakery}
      run:
        text: Put your head down and run the barrow downhill
        if: not pask_friend
        check: {skill: Running, stat: physical}
        success: {text: "By the corner you are riding it. The bakery door opens just in time.", goto: bakery}
        failure: {text: The barrow reaches the bakery first. You follow on your face., harm: 1, goto: bakery}
    improvise:
      goal: get the barrow past Pask
      if: not pask_friend
      success: {text: Pask taps the needle and blames the damp. You wheel on to the bakery., goto: bakery}
      failure: {text: The whistle goes. You reach the bakery by way of several walls., harm: 1, goto: bakery}

  # The hour before midnight

  bakery:
    title: Finch's bakery
    on_enter: {heal: 1}
    text:
      - >
        Loveday Finch hands you a slice of wedding cake and clears the rest off the
        table. You lay the tongue there. Dilly touches it with one finger.

        "I thought I'd be gladder," she says. "It's eleven. If we just ring it, he
        hangs at dawn. There's time to knock on one door first. The gaol, and get
        him out to sea, and then nobody ever answers for Dad. Or the Provost. If
        anybody else owns to it, the warrant fails."
      - {if: knows and not told_dilly, text: She looks at you. "You've found something out. I can tell."}
      - {if: told_dilly, text: Her pipe has gone out.}
    tip: The last quiet place before midnight. You can /rest or /train.
    rest: true
    facts: [There is time for the Provost or for Edwin and not for both., Loveday has been engaged to Pask for ten years.]
    topics:
      provost: '"Whoever owns to it, it''s their neck instead," says Loveday. "The Assize will want one."'
      edwin: '"My brother''s boat is at the staithe," says Loveday. "He could never come back, mind."'
      cake: '"I make a fresh one every month. The school has the old one. They''ve asked me to stop."'
      loveday: '"I was thirty-one on Thursday morning," she says. "We had thought of having children."'
      saturday:
        - {if: twice, text: '"Ring twenty-four and nobody hangs," says Dilly. "And nobody''s paid, and nobody says why, and I miss my birthday."'}
        - {if: not twice, text: '"Two o''clock, at St Osyth''s," says Loveday. "If only it didn''t come after Friday."'}
    choices:
      tell:
        text: Tell Dilly who gave the order
        if: knows
        once: true
        then:
          text: >
            She takes it standing up. "She gives out the school prizes," she says.
            "She's shaken my hand nine times." And then: "I want to hear her say it."
          set: {told_dilly: true}
      provost:
        text: Go to the Provost, for the truth
        then: {goto: study}
      gaol:
        text: Go to the gaol, and get Edwin out of town
        then: {goto: gaol}
      tower:
        text: Go straight to the tower, and let Friday bring what it brings
        then: {text: Dilly opens her mouth and shuts it again., goto: square}

  study:
    title: The Provost's study
    text:
      - >
        The door is on the latch. Honor Ambry sits at a desk covered in sheets of
        paper, hundreds of them, each with a line or two at the top. The nearest
        says, "People of Ullage, on the night of the flood I".

        "You have the tongue," she says. "Gideon has sent three messengers. I suppose you
        want me to call out the watch, or else not to."
      - {if: swore, text: 'She straightens a pile. "Edwin sent word that you had sworn not to come. He was so pleased."'}
      - {if: told_dilly, text: "Then she sees Dilly's face in the doorway behind you, and puts down her pen."}
    facts: [Honor gave the order and has never said so aloud., She is brave about everything else.]
    secret: She has never been able to work out whether there was time to ring the warning. There is no way to know.
    topics:
      papers: Some get as far as "I". One, from about the fourth year, gets to "I was".
      wall: '"It had to be built, and they would only follow me. That was the reason. It was finished six years ago."'
      flood: '"The warning takes ten minutes. The old wall might have stood for ten minutes. I work it out most nights."'
      edwin: '"He said it before I could, in court. He stood up so quickly. And I thought, I''ll put it right tomorrow."'
      thrale: '"He has never once threatened me. He asks after my health."'
    choices:
      note:
        text: Give her back the note, and tell her nobody has a hold on her now
        if: has("note")
        locked: With the right paper from Thrale's, this would be easier.
        check: {skill: Persuasion, stat: charisma, difficulty: easy}
        success:
          text: She could put it in the candle. You both watch her not do it.
          take: [note]
          goto: confession
        failure: {text: She reads it as if it were new. Then she walks out of the house with it., take: [note], goto: sea_wall}
      finish:
        text: Finish the sentence for her
        if: knows
        check: {skill: Persuasion, stat: charisma}
        success: {text: '"Gave the order," she repeats. "Yes. It''s quite short, isn''t it?"', goto: confession}
        failure: {text: '"You have no idea," she says, and walks out of the house without her coat.', goto: sea_wall}
      guess:
        text: Ask her how that sentence ends
        if: not knows
        check: {skill: Persuasion, stat: charisma, difficulty: difficult}
        success: {text: 'Nobody has ever asked. "Gave the order," she says. "It was me. Edwin only turned the wheel."', goto: confession}
        failure: {text: '"It doesn''t," she says, and walks out of the house without her coat.', goto: sea_wall}
    improvise:
      goal: bring the Provost to tell the truth
      stats: [intellect, charisma]
      difficulty: difficult
      success: {text: 'Something gives, like a sluice. "I gave the order," she says. "It was me."', goto: confession}
      failure: {text: She gets up and walks out of the house without her coat., goto: sea_wall}

  sea_wall:
    title: The sea wall
    on_enter: {set: {knows: true}}
    text: >
      You catch up with her on top of the wall. It is thirty feet high and two
      miles long, and the tide is leaning on it with no effect at all. On the
      landward side, directly below, lie the roofless houses of Eel Street.

      "I gave the order," she says, to the sea. "There. I can say it up here. I am
      going to tell them, you know. I have always been going to. I am going to
      tell them tomorrow."

      She hears it as she says it. It is half past eleven.
    facts: [This is the last chance to move her., She will not harm herself.]
    topics:
      wall: Eleven of the coping stones have initials cut in them, on the side that only the sea can read.
      honor: '"It isn''t the rope. It''s that they say good morning to me."'
      tide: Higher than on the night of the flood. Nobody in town has even woken.
    choices:
      tomorrow:
        text: Tell her that tomorrow is in half an hour, and offer your arm
        check: {skill: Persuasion, stat: charisma}
        success: {text: '"So it is," she says. Her hand is very cold.', goto: confession}
        failure: {text: '"Don''t ring it," she says. "Please." She is still standing there when you look back.', goto: square}
      names:
        text: Tell her exactly how Edwin will die, and that she will be asked to attend
        check: {skill: Intimidation, stat: charisma, difficulty: difficult}
        success: {text: She strikes you across the face. Then she asks you the time., goto: confession}
        failure: {text: She has imagined it in far more detail than you can. You leave her there., goto: square}
    improvise:
      goal: get the Provost to come down and confess
      stats: [intellect, charisma]
      difficulty: difficult
      success: {text: 'She takes one more look at the wall. "It will stand without me," she says.', goto: confession}
      failure: {text: She shakes her head. There is no more time; you go on without her., goto: square}

  confession:
    title: One whole sentence
    on_enter: {set: {fate: cleared}}
    text:
      - >
        She writes it on her feet, against a wall, in under a minute. It comes to
        four lines. She takes off her chain of office and, finding nowhere to put
        it, hangs it on a railing.

        "It has to be said to the hangman's face, on the day," she says. "So you
        had better get me the day. Edwin will never forgive either of us."
      - {if: told_dilly, text: 'Dilly has followed at a distance. "Was there time?" she asks. "I don''t know," says Honor. Dilly nods slowly.'}
      - {if: not told_dilly, text: 'She stops. "The Sprake girl. She should hear it before the rest."'}
    facts: [Honor will keep her word if Friday comes., The Assize may hang her.]
    topics:
      assize: '"They may hang me. They may give me a medal. I should think they''ll want to do both."'
      chain: It has left a green mark round her neck.
      thrale: '"He''ll be at the tower. That cane of his has a sword in it; he showed me once, while asking after my health."'
    choices:
      go:
        text: Shoulder the tongue and make for the tower
        then: {goto: square}

  gaol:
    title: The gaol, after hours
    text:
      - >
        Edwin and Mr Lisle are in the middle of a game. Edwin has put on a clean
        collar. He hears about the boat, and shakes his head.

        "It's very kind. But somebody has to have done it, you see. If I run,
        they'll start wondering."
      - {if: swore, text: 'He lowers his voice. "You have kept your word about Honor. Don''t spoil it."'}
      - >

        Lisle studies the board. "I have just remembered," he says, "that I must
        go and look at my sweet peas for twenty minutes." He does not get up yet.
        He is looking at you, imploringly.
    facts: [Edwin wants to live and needs to be given a reason or no choice.]
    topics:
      edwin: He has labelled his few things with the names of people who are to have them.
      lisle: He has brought his bag. He keeps it under the chair, with his feet against it, as if it might get out.
      boat: '"What sort of boat?" says Edwin, and then, "No. It doesn''t matter. Clinker-built?"'
      game: Edwin is about to lose, for once. He might accept a wager; he always pays his debts.
    choices:
      live:
        text: Tell him that Honor would have to watch
        once: true
        check: {skill: Persuasion, stat: charisma}
        success: {text: He had thought of everything but that. He takes down the picture of the boat., goto: staithe}
        failure: {text: '"She needn''t come," he says. "I''ve left a note." The minutes are going.'}
      wager:
        text: Take over Lisle's game, and play Edwin for it
        once: true
        check: {skill: Draughts, stat: intellect}
        success: {text: 'You take his last three men in one move. "Well, a debt is a debt," says Edwin, trembling.', goto: staithe}
        failure: {text: 'He wins, and looks sick about it. Lisle puts his face in his hands.'}
      carry:
        text: Pick him up and carry him out
        check: {skill: Wrestling, stat: physical, modifier: -10}
        success: {text: '"I protest," says Edwin over your shoulder, reaching back for the picture of the boat.', goto: staithe}
        failure: {text: Three thousand last suppers defeat you. There is no time to try again., harm: 1, goto: square}
    improvise:
      goal: get Edwin to leave the gaol
      success: {text: '"This is most irregular," says Edwin, but he says it in the street.', goto: staithe}
      failure: {text: Edwin sits on the bed marked BED and will not be moved. You have to go., goto: square}

  staithe:
    title: The staithe
    text: >
      The boat is clinker-built. Edwin walks all round it, twice, before he gets
      in. Mr Lisle has come too, by coincidence, with a pot of sweet peas and the
      draughtboard, and stands with his back turned so as not to see anything.

      One difficulty remains. A chain is stretched across the harbour mouth, and
      the windlass that lowers it stands outside the harbourmaster's window. It has
      not been oiled since Edwin was arrested. He is the one who used to do it.
    facts: [If the alarm is raised Edwin will give himself up.]
    topics:
      windlass: It will scream like a gull unless it is eased round a tooth at a time.
      chain: It sags in the middle. A boat might be hauled over it, by someone standing in the sea.
      lisle: '"I am not here," he says. "If I were, I should say, write to me."'
      edwin: He has found a piece of chalk, and is writing BOAT.
    choices:
      windlass:
        text: Ease the windlass round, with Edwin whispering advice
        check: {skill: Stealth, stat: agility, difficulty: easy}
        success: &edwin_sails
          text: The boat slides out on the ebb. He rows very badly. Lisle waves, without turning round.
          set: {fate: fled}
          goto: square
        failure: &edwin_stays
          text: A window goes up. "It's only me," calls Edwin, who cannot help it. They walk him back to his cell.
          goto: square
      haul:
        text: Wade in and haul the boat over the chain
        check: {skill: Swimming, stat: physical, difficulty: easy}
        success: *edwin_sails
        failure: *edwin_stays
    improvise:
      goal: get the boat out of the harbour quietly
      difficulty: easy
      success: *edwin_sails
      failure: *edwin_stays

  # The tower

  square:
    title: The foot of the tower
    text:
      - >
        A quarter to midnight. Word has got round, and the whole town is standing
        in the square in its nightclothes, not taking sides. A light is climbing
        the tower, window by window: Thrale has gone up ahead of you. At the door
        stands Sergeant Pask, with six of the watch and orders to admit nobody.
      - {if: pask_friend, text: He is gazing hard at a distant chimney.}
      - {if: pask_sore and not pask_friend, text: He has remembered the carnation.}
      - {if: salters, text: "Across the square, sixty rakes stand up against the moon."}
      - {if: beat_hobs, text: "The Hobs have come only to watch, from well back."}
    facts: [The crowd will not stop the hero or help unasked., Dilly stays at the hero's heels.]
    topics:
      crowd: Some have brought their wage slips and some have brought flowers for Edwin. A good many have brought both.
      tower: Ninety feet of flint. The scaffolding on the north side was to come down on Friday.
      pask: Fifteen minutes from the end of his shift. He has been that close three thousand times.
      clock: Stopped at one minute to twelve. Jackdaws have raised nine families behind the hands.
    choices:
      pask:
        text: Tell Pask that your aunt is upstairs
        if: pask_friend
        then: {text: '"Watch, about turn," says Pask. "Inspect that chimney." You walk in behind them.', goto: stair}
      salters:
        text: Give Bet Harkaway the nod
        if: salters
        then: {text: The night shift walks slowly forward and rakes the watch into a neat heap., goto: stair}
      door:
        text: Charge the door, tongue first
        check: {skill: Brawling, stat: physical}
        success: {text: The watch are not paid either. They get out of the way., goto: stair}
        failure: {text: Six men sit on you. Then they take you up to Thrale., harm: 1, goto: clock_room}
      scaffold:
        text: Slip round to the scaffolding
        check: {skill: Stealth, stat: agility}
        success: {text: Two thousand people see you go and all look the other way., goto: scaffolding}
        failure: {text: It is hard to slip anywhere with forty pounds of iron. The watch take you up to Thrale., goto: clock_room}
    improvise:
      goal: get into the tower
      success: {text: The door bangs behind you. Someone in the crowd cheers and turns it into a cough., goto: stair}
      failure: {text: "The watch close in, apologising, and take you up to Thrale.", goto: clock_room}

  scaffolding:
    title: The scaffolding
    text: >
      It was put up for a two-day job. The poles have gone grey and the lashings
      have gone soft, and at sixty feet you pass a mason's lunch. Dilly has roped
      the tongue to your back, and climbs below you, where it would land.

      Then the ladders run out. Above is the clock face, and above that the belfry
      louvres. The minute hand points almost straight up at them. To your left, a
      builder's hoist creaks in the wind; to your right is a window on the stair,
      with Thrale's lantern in it.
    facts: [Reaching the louvres avoids Thrale altogether.]
    topics:
      hand: Seven feet of gilded iron, and held at one minute to twelve by a very small pin.
      hoist: A bucket, a pulley and a pallet of bricks. It is a question of which is heavier, you or the bricks.
      lunch: It has a small tree growing out of it.
      window: You could get in there easily enough. He would be waiting.
    choices:
      hand:
        text: Climb the minute hand
        check: {skill: Climbing, stat: physical}
        success: {text: 'You go up it like a ladder, haul Dilly after you, and bolt the trapdoor on Thrale.', goto: belfry}
        failure: {text: It is suddenly half past. You are delivered through the stair window., harm: 1, goto: stair}
      window:
        text: Go in at the window and face him
        then: {goto: stair}
    improvise:
      goal: get up to the belfry from outside
      stats: [physical, agility, intellect]
      success: {text: 'You tumble in through the louvres, pull Dilly after you, and bolt the trapdoor on Thrale.', goto: belfry}
      failure: {text: "Something snaps. You swing a long way, and in at the stair window.", harm: 1, goto: stair}

  stair:
    title: The last landing
    text:
      - >
        Gideon Thrale is sitting on the belfry ladder, getting his breath. He sets
        down the lantern and draws two feet of steel out of his cane.
      - {if: visited("offer"), text: 'He has not forgotten that he gave you the good port.'}
      - {if: fate == "cleared", text: '"I hear Honor has been writing. It''s only paper until Friday."'}
      - {if: fate == "fled", text: '"I hear Edwin has gone boating. They needn''t know that until I''ve melted that thing."'}
      - {if: fate == "hang", text: '"You are about to kill a man, you know. I am the only one here trying to stop you."'}
      - >

        He takes guard, rather well. "Fifty-six thousand crowns. I haven't got it.
        I don't think there is that much." The landing is six feet square, hung
        with old ropes, and slippery with nine years of jackdaw.
    facts: [Thrale fights to keep the hero off the ladder and gives up when hurt., He has had leisure for fencing lessons.]
    topics:
      thrale: He has had fencing lessons every Thursday. But he has never been hit by anyone he was not paying.
      ropes: Loops and ends of them everywhere, at about ankle height.
      lantern: It is the only light, and it is by his foot.
      money: '"The works, the house, the portrait. It would just about cover it. They would own everything."'
    choices:
      fight:
        text: Put down the tongue and fight him
        fight: [thrale]
        success:
          text: Thrale sits down, looks at his torn cuff, and begins quietly doing sums. You climb past him.
          goto: belfry
        defeat: {text: He backs you down the stair until there is no more stair., goto: clock_room}
      bargain:
        text: Tell him you will ring twenty-four, so that pay day never comes
        if: twice
        once: true
        check: {skill: Persuasion, stat: charisma}
        success:
          text: You watch it go through him like good news through a bank. He holds the ladder for you.
          set: {bargained: true}
          goto: belfry
        failure: {text: '"And if you should happen to stop at twelve?" he says, and lunges.', harm: 1}
    improvise:
      goal: get past Thrale without a fight
      difficulty: very difficult
      once: true
      success: {text: "You are up the ladder, and Dilly after you, before he has finished objecting.", goto: belfry}
      failure: {text: The swordstick is there before you., harm: 1}

  clock_room:
    title: The clock room
    on_enter: {heal: 1}
    text: >
      You end up tied to the works of the town clock, with the tongue on the floor
      just out of reach. Thrale has gone to the window to tell the square that it
      may go back to bed. He is good for five minutes on the subject of mercy.

      Dilly has been sent home for being up past her bedtime, and has got as far as
      the other side of the door. By your hand is a large cog. By your foot is the
      wedge that has held the pendulum still for nine years.
    facts: [This is the last chance to reach the bell., The clock is fully wound.]
    topics:
      cog: The teeth are sharp. It would be slow work, unless it were turning.
      wedge: The clock was wound on Thursday morning, and has been straining at it ever since.
      dilly: You can smell the pipe through the keyhole. She is waiting to be told what to hit.
      thrale: He has reached "and I say this as a friend".
    choices:
      wedge:
        text: Kick out the wedge and let the clock cut you loose
        check: {skill: Mechanics, stat: intellect, difficulty: easy}
        success:
          text: Tock. The cog takes the rope, and the pendulum takes Thrale. You and Dilly drag the tongue up the ladder.
          goto: belfry
        failure: {text: Tock. The cog winds you in tighter. Thrale finishes his speech., goto: overnight}
      wriggle:
        text: Work your hands free while he talks
        check: {skill: Escaping, stat: agility, modifier: 10}
        success:
          text: You let Dilly in, and are up the ladder with the trapdoor bolted before he gets to "finally".
          goto: belfry
        failure: {text: "You have one thumb out when, for the first time in his life, he is brief.", goto: overnight}
    improvise:
      goal: get free and reach the belfry
      success: {text: Thrale turns round to an empty room. You and Dilly bolt the trapdoor above him., goto: belfry}
      failure: {text: It very nearly works. Thrale closes the window and sends for the watch., goto: overnight}

  belfry:
    title: Old Patience
    text: >
      She fills the belfry, two tons of green bronze with her mouth open. When you
      breathe, she hums. Under her is a hole, and through the hole, ninety feet
      down, a small square of floor.

      The tongue goes on a pin, high up inside. Somebody has to stand on a plank
      across the hole, lift forty pounds overhead, and find a slot in the dark.
      Dilly kneels on the end of the plank and takes out her pipe. "I'd do it,"
      she says, "but I'm not allowed to touch anything heavy till I'm ten."
    facts: [If the tongue falls it will break.]
    topics:
      bell: Round her lip runs the legend I WAIT FOR NO MAN. Somebody has added, in chalk, EXCEPT EDWIN.
      plank: It has been a good plank.
      pin: Greased and ready. Nan Tolliver must have been sending someone up.
      wheel: The bell's great wheel has a spare rope on it, which could take some of the weight.
    choices:
      lift:
        text: Walk the plank and lift it into place
        once: true
        check: {skill: Lifting, stat: physical, modifier: 10}
        success: &tongue_hung
          text: The pin goes home with a click that you feel in your teeth. Old Patience clears her throat.
          take: [tongue]
          goto: rope
        failure: {text: You miss the slot and catch the tongue with your ribs. Your arms will not do that twice., harm: 1}
      rig:
        text: Hoist it on the spare rope, and stake all on your knots
        check: {skill: Ropework, stat: intellect, difficulty: easy}
        success: *tongue_hung
        failure:
          text: It slips. It takes a surprisingly long time to reach the floor, and when it does it is in three pieces.
          take: [tongue]
          goto: overnight
    improvise:
      goal: hang the tongue in the bell
      stats: [physical, agility, intellect]
      once: true
      success: *tongue_hung
      failure: {text: "The plank tips. Dilly catches you, and you catch the tongue. Not that way, then."}

  rope:
    title: Midnight
    text:
      - >
        The rope is soft and striped, like a sweet. Through the louvres you can see
        the whole town with its face turned up, and beyond it the wall, and the sea.
        It has been one minute to midnight for nine years.
      - {if: fate == "cleared", text: "A woman without a chain is standing by the gaol door, holding one sheet of paper."}
      - {if: fate == "fled", text: "Far out on the water, something small is going round in circles, but on the whole away."}
      - {if: fate == "hang", text: "There is one lit window in the gaol. Two men are sitting at it, not playing."}
      - {if: promised and fate == "hang", text: "\n\"You promised,\" says Dilly. Then: \"I won't hold you to it.\""}
      - {if: promised and fate != "hang", text: "\n\"You did promise,\" says Dilly. \"I never thought you meant it.\""}
      - {if: not promised, text: "\n\"Well,\" says Dilly. \"You've heard all sides.\""}
    topics:
      town: Two thousand people, holding their breath. Somebody has lifted a baby up to see, its first day still going on.
      dilly: '"Don''t ask me," she says. "I''m nine."'
      rope: It weighs nothing. The bell is balanced so that a child could do it, or anyone.
    choices:
      ring:
        text: Ring midnight
        then: {text: Dilly puts her fingers in her ears. You pull., goto: twelve}
      share:
        text: Offer Dilly half the rope
        then:
          text: '"I''m not allowed," she says, and spits on her hands.'
          set: {shared: true}
          goto: twelve
      leave:
        text: Let go of the rope, and let Edwin live (this ends the story)
        if: fate == "hang"
        then: {text: You take the tongue out again. It is much easier in that direction., goto: still_thursday}

  twelve:
    title: The twelfth stroke
    text:
      - >
        The first stroke takes nine years of dust off every roof in town. At the
        fourth the jackdaws leave. By the ninth you can hear, under the bell, two
        thousand people counting, and some of them have had to be told what comes next.

        Eleven. Twelve. It is Friday.

        The bell swings up and stands on her head, and the rope comes back into
        your hands, alive, asking whether that will be all.
      - {if: shared, text: "Dilly lets go. She is ten, and needs both hands for her face."}
      - {if: bargained, text: '"Go on!" calls Thrale from below. "Go on! We agreed!"'}
    facts: [Twelve more strokes would end Friday; with it go the hanging and the wages.]
    topics:
      dilly: She looks exactly the same, and is crying.
      bell: She is only just warmed up. She would go on all night, for someone who could hold her.
      friday: So far it is dark, with a light wind. It has a hanging in it at dawn, and a pay day at noon.
    choices:
      truth:
        text: Tie off the rope, and let the Provost have her day
        if: fate == "cleared"
        then: {goto: friday_truth}
      boat:
        text: Tie off the rope, and let them find the cell empty
        if: fate == "fled"
        then: {goto: friday_boat}
      dawn:
        text: Tie off the rope, and let the law take its course
        if: fate == "hang"
        then: {goto: friday_dawn}
      again:
        text: "Ring twelve more: no hanging, no reckoning, and no pay day"
        if: twice
        once: true
        check: {skill: Bell Ringing, stat: physical}
        success: &rang_twice
          text: >
            Thirteen. The counting falters, and then Nan Tolliver's voice takes it
            up. Twenty-three. Twenty-four. A whole unused day goes through you like
            a drink of water. For the rest of your life you will be slightly early.
          grant: {agility: 5}
          goto: saturday
        failure: &rang_once
          text: The rope tears through your hands and the bell runs down, mumbling. It is Friday, and will stay so.
    improvise:
      goal: ring the bell past twelve
      stats: [physical, agility, intellect]
      if: fate == "hang" and not twice
      difficulty: very difficult
      once: true
      success: *rang_twice
      failure: *rang_once

  # The endings

  friday_truth:
    title: Friday
    text:
      - >
        At dawn Honor Ambry reads four lines to the hangman, and Mr Lisle tears up
        his warrant and has to be helped to a chair. She leaves for the Assize on
        the carrier's cart. Edwin walks behind it.
      - {if: swore, text: '"You swore," he says as he passes, and never speaks to you again.'}
      - {if: not swore, text: "He does not thank you, and you had not expected it."}
      - >

        At noon Thrale cannot pay, and the salters take the works instead. Pask sleeps. At three they bury
        Eel Street, knowing why, and afterwards Dilly unties her father's parcel.
        It is a pair of shoes, for a girl of ten. She carries them round all day.
    ending: win

  friday_boat:
    title: Friday, and a fair wind
    text:
      - >
        At dawn Mr Lisle searches the cell, including under the pillow, and reports
        himself baffled. At noon Thrale cannot pay, and the salters take the works instead. Pask sleeps. At
        three they bury Eel Street, and the Provost gives the address. She pauses
        in the middle for a long time, and then goes on.
      - {if: told_dilly, text: "Dilly watches her all through it. She is ten now, and can wait."}
      - {if: not told_dilly, text: '"Nobody ever said why," says Dilly. She pays you anyway.'}
      - >

        Every month afterwards, a postcard reaches the inn from some new port,
        bearing one move at draughts. It is labelled POSTCARD.
    ending: win

  saturday:
    title: Saturday
    text:
      - >
        Friday lasted fifty seconds, and nobody was hanged in it. Edwin goes home.
      - {if: fate == "fled", text: "(He has to be fetched, from a sandbank.)"}
      - {if: fate == "cleared", text: Honor puts her four lines away in a drawer. She means to read them out on Monday.}
      - >
        Nobody was paid in it either, and Thrale, owing nothing, stands a round.
      - {if: salters, text: "Bet Harkaway burns a list in the boiling house fire, and will not look at you."}
      - >

        At two, Sergeant Pask is married, asleep on both sides. Dilly finds you
        behind the cake. "I had my whole birthday up a tower," she
        says. "Everyone's alive and nobody's sorry. Is that what it's like, being
        older?" You tell her that it often is.
    ending: win

  friday_dawn:
    title: Friday, at dawn
    text:
      - >
        Mr Lisle does it beautifully. Then he walks out along the causeway, leaving
        his bag, and the sweet peas go to seed.

        The salters are paid at noon, and take the money without counting it. Fossick
        goes home from the lock-up. There are birthdays in every street, held
        quietly. At three they bury twelve, and the Provost stands through it like
        a post in the sea.
      - {if: knows, text: You know what she might have said.}
      - >

        Dilly brings your fee to the gate. "It's what I asked for," she says. "I
        keep checking the letter, and it's exactly what I asked for."
    ending: draw

  still_thursday:
    title: Thursday
    text:
      - >
        You leave by the causeway at sunrise. Behind you a thread of darker smoke
        goes up from the saltworks, and the stallholders begin setting out the
        market. In the gaol a stout man wakes, listens, and is ashamed of how glad
        he is. He will live to be very old, all on the same day.

        Dilly is sitting on the milestone with her satchel.
      - {if: promised, text: '"You promised," she says, not angrily. She is just getting it straight.'}
      - {if: not promised, text: '"I don''t say you''re wrong," she says.'}
      - Then she knocks out her pipe and goes in to long division.
    ending: draw

  overnight:
    title: Overnight
    text:
      - >
        What there is of the tongue goes into the furnace at sunrise. The magistrate
        takes a lenient view: no real harm has been done, and you are a stranger.
        One night in the lock-up, and you may go in the morning.
      - {if: visited("lockup"), text: '"I kept your end of the bench," says Fossick.'}
      - {if: not visited("lockup"), text: "Your cellmate, Fossick, has the same sentence, and a beard to his belt."}
      - {if: fate == "cleared", text: "The Provost visits, with a paper that she can only read out on Friday."}
      - >

        After school a tall shadow stops at the window, smelling of pipe smoke.
        "I've written to a man who casts bells," it says. "Sit tight." Supper is tripe.
    ending: lose
