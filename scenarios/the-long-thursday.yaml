format: 2
title: The Long Thursday
blurb: In Great Ullage a man is to hang on Friday, so for nine years the town has not had one.
rules: arc
minutes: 40
house_rules: {sp_bonus_cap: 2}
hero: odile

items:
  tongue:
    name: The bell's tongue
    also: [the clapper, the iron]
    text: Forty pounds of black iron, polished on two sides by three hundred years of midnights.
    bonus: {Intimidation: 10}
    stays: true
  note:
    name: The Provost's note
    also: [the order, the written order, the half sheet]
    text: '"Edwin. Open it now. Do not wait for the bell. H."'
    stays: true

clues:
  hanging: Edwin Ambry, the sluice-keeper, is to hang on Friday, which is why the town has not had one.
  flood: The sluice was opened without the warning bell, and eleven people drowned in Eel Street.
  wages: Thrale owes the salters nine years' wages, and need not pay until Friday noon.
  wedding: Sergeant Pask is to marry Loveday Finch on Saturday.
  missing_order: Edwin never acted without a written order, and the last one he was sent is missing.
  coat: Thrale bought Edwin's old coat, for the sake of a paper that was in it.
  sundries: Thrale has a note of the Provost's in his counting house, filed under Sundries.
  chalk: It is the Provost who goes over the names of the drowned in chalk.
  order: The Provost ordered the sluice opened, and Edwin took the blame for her.
  warrant: The warrant fails if someone else owns to the deed in person, or if the cell is empty.
  boat: Edwin says that he is ready, but he wants to live, and to go to sea.
  twenty_four: Twenty-four strokes would end Thursday and Friday together, with no hanging and no pay day.

cast:
  pask:
    name: Sergeant Pask
    blurb: On duty until midnight, and to be married on Saturday
    sp: 4
    stats: {physical: 55, intellect: 45}
    skills: {Vigilance: {value: 35, stat: intellect}}
    also: [the sergeant, the guard, the gatekeeper, the watchman]
    pronoun: he
    look:
      - A long grey man, leaning slightly, like a post that cattle have used.
      - if: pask_sore
        text: His buttonhole is empty.
      - if: not pask_sore
        text: One eye is on duty.
    greeting:
      - if: not has("tongue")
        text: '"Thursday," he says, touching his helmet. "If it''s about the gate, the calendars or my private life, I can do you those standing up."'
      - if: has("tongue") and pask_friend
        text: '"I hope your aunt''s keeping well," he says, without moving his lips.'
      - if: has("tongue") and not pask_friend
        text: '"I have my orders," he says. "You could ask me about them. Nobody asks about Saturday."'
    replies:
      thanks: '"All part of the shift," says Pask. "Everything is."'
      apology: '"I''ll let it go. I couldn''t lift the notebook."'
      sympathy: The eye that is on duty fills slowly. "It's the feet, mostly," he says.
      affection: He leans on you, just for a moment, with his whole weight.
      praise: '"I''ll pass that on to the other side when it wakes."'
      insult: '"I''ll take that down," says Pask, "and you''ll hear about it Monday."'
      threat: '"I shouldn''t," says Pask. "I might not get up, and then I''d never want to."'
      farewell: '"Good night," says Pask. "I say that, but it never is."'
      health: '"Looking forward to midnight."'
      wants: '"A chair," says Pask. "I think about it a good deal. One with arms."'
      help: '"I can''t leave my post till midnight. You''ll see the difficulty."'
    shrugs:
      - '"You want the other side of me for that, and it''s only just got off."'
      - '"I''ll make a note for my relief," says Pask.'
      - He considers it, and wakes with a start. "Move along," he suggests.
    topics:
      himself:
        also: [who are you, how are you, his life]
        text: '"Pask. Twelve years in the watch, and I''m told three of them count."'
      shift:
        also: [his duty, sleep, when do you get off, sitting down]
        text: '"Six till midnight. I only took it to oblige a friend." He shifts his weight. "He''s never been able to return the favour."'
      loveday:
        also: [Miss Finch, his bride, the baker, Saturday, getting married]
        text: '"Miss Finch and I are to be married on Saturday. She brings my sandwiches. I say, not long now, and she says, no." Both eyes shut for a moment.'
        learn: wedding
      orders:
        also: [the rules, who gives your orders, what is forbidden]
        text:
          - if: not has("tongue")
            text: '"Nothing to come in with a date on it, and nobody with ideas. The Provost signs it. It arrives on Mr Thrale''s notepaper."'
          - if: has("tongue")
            text: '"Nothing to go near that bell. The Provost signed it. It''s Mr Thrale''s ink."'
      edwin:
        also: [Edwin Ambry, the condemned man, the hanging, Friday]
        text: '"Edwin Ambry, for opening the sluice. Hangs Friday. I arrested him myself. He''d brought his own handcuffs, oiled."'
        learn: hanging
      provost:
        also: [Honor Ambry, Honor, the mayor]
        text: '"Walks the wall every night. I say, all''s well, ma''am, and she says, is it."'
      thrale:
        also: [Gideon Thrale, the saltworks, the salt man]
        text: '"A great benefactor. He''s had it put on a trough."'
      dilly:
        also: [Dilly Sprake, the girl, the letter]
        text: '"I ought to have that pipe off her, at her age. I can''t reach."'
      bell:
        also: [Old Patience, midnight, the tower]
        text: '"I hear it sometimes, on the side that''s asleep. It always stops at eleven."'
      tongue:
        also: [the clapper, the melting]
        text:
          - if: not has("tongue")
            text: '"In safe keeping at the saltworks. I''m not supposed to tell people that it''s round the back."'
          - if: has("tongue")
            text: '"I have not been officially informed that it is missing," he says, looking at it.'
      advice:
        also: [what should I do, how do I get past, will you let me in]
        text: '"People generally lie to me," he says. "It makes a long day longer. I''d be interested to see the other thing."'
      town:
        also: [Great Ullage, this place, the flood]
        text: '"Salt and eels. It was a lively place on a Friday."'
      declaring:
        also: [nothing to declare, I have nothing to declare, no almanacs, customs, contraband]
        text: >-
          "Nothing at all? No hopes?" He looks you over with the eye that is on. "Then you'll be
          here for some reason, and I'd like to hear it."
      the date:
        also: [what day is it, what is the date, today, what time is it]
        text: '"Thursday," says Pask. "I can let you have that in writing."'
      the toll:
        also: [how much is the toll, the fee, what it costs to come in]
        text: '"There''s no charge for coming in. We''ve never had to discourage it."'
    told:
      hanging: '"I know what comes before Saturday," he says. "I''ve tried going round it, and there isn''t room."'
      wedding: '"That''s right," he says, pleased. "The day after tomorrow."'
      wages: '"Watch is paid Fridays too. I try to think of it as savings."'
      order: Both eyes open. "I was asleep for that," he says. "All over. She'll have to tell me herself."
      twenty_four: '"Straight to Saturday?" His hand goes to his chin. "I''d need to shave."'
      warrant: '"An empty cell would be reported to me," he says slowly. "I''m very behind with reports."'
    shown:
      tongue: '"I can''t see that," says Pask. "You''ve got it on my sleeping side. Keep it there."'
      note: He reads it and hands it back by the edges. "I've saluted that handwriting," he says.
  hob:
    name: Hob
    blurb: Thrale's foreman, small and keen
    sp: 3
    yields_at: 1
    stats: {agility: 50}
    skills: {Salt Rake: {value: 50, stat: physical}, Dodge: 20}
    attack: Salt Rake
    defense: Dodge
    also: [the foreman, the small one, the little one, the Hobs, the foremen]
    pronoun: he
    look: Five feet of foreman, all of it on tiptoe. He has a whistle, a notebook and a grudge.
    greeting: '"Name and business," says Hob. "Not that it''ll help. Any questions about Mr Thrale, the answer''s that he''s very good to us."'
    replies:
      other: '"That''s going in the notebook," says Hob.'
      insult: '"Say that down here," says Hob.'
      praise: '"I''ve been saying so for years," says Hob, and gains an inch.'
      wants: '"I want you moved along. I don''t mind where."'
    shrugs:
      - '"Who wants to know?" says Hob, and does not stay for the answer.'
      - '"That''s above my head," says Hob. "Go on. Say it."'
      - '"I''m writing that down," says Hob, and doesn''t.'
    topics:
      himself:
        also: [who are you, his job, his height]
        text: '"Senior foreman. By two years, and don''t you go by appearances."'
      brother:
        also: [Lesser Hob, the big one, his name]
        text: '"He was lesser when we named him."'
      thrale:
        also: [Gideon Thrale, your boss, the master]
        text: '"He''s promised me a rise. First thing Monday."'
      tongue:
        also: [the clapper, the furnace, the bell, the melting]
        text: '"Going in the pot at sunrise. I''m to hold his coat."'
      edwin:
        also: [Edwin Ambry, the hanging, the Provost]
        text: '"Nobody hangs while I''m foreman. Anybody who wants him hanged, I''ll murder."'
      counting house:
        also: [the office, the papers, the way in]
        text: '"Private. Even I''m only let in as far as the mat."'
    told:
      wages: '"That''s agitators'' arithmetic," says Hob. It bothers him, like a seed in a tooth.'
      order: '"I don''t hear things about the quality," says Hob. "It''s how I got on."'
  lesser_hob:
    name: Lesser Hob
    blurb: The younger brother, and much the larger
    sp: 1
    stats: {agility: 30}
    skills: {Shovel: {value: 40, stat: physical}, Dodge: 10}
    attack: Shovel
    defense: Dodge
    also: [the big one, the large one, the younger brother, the giant]
    pronoun: he
    look: He goes up a long way and ends in a small, hopeful face. There is not a mark on it.
    greeting: '"Hello," says Lesser Hob. He glances down. "I mean, clear off."'
    replies:
      other: Lesser Hob looks at Hob, to see how he feels about it.
      thanks: '"That''s all right," he says, and goes pink a long way up.'
      insult: '"Oh," says Lesser Hob, and you wish that you had said it to the other one.'
    shrugs:
      - '"Hob does those," says Lesser Hob.'
      - He thinks about it. You can hear it being carried from room to room.
      - '"Is that a kind of pie?"'
    topics:
      himself:
        also: [who are you, his size, being hit]
        text: '"I''ve never been in a fight," he says. "I go to them, and then they stop."'
      brother:
        also: [Hob, the small one]
        text: '"He''s the big brother. I look up to him. I have to lie down to do it."'
      friday:
        also: [tomorrow, fish, the bell]
        text: '"I was only little. I think there was parsley."'
      thrale:
        also: [Gideon Thrale, your boss, the master]
        text: '"He calls me his right hand. He calls Hob that too. We haven''t said anything."'
      pie:
        also: [food, supper, dinner]
        text:
          - if: visited("roofs")
            text: '"It had an egg in it," he says, and looks away.'
          - if: not visited("roofs")
            text: '"We have one at nine. I get the inside."'
    told:
      wages: '"Is that more than eight?" he says. Hob kicks him.'
  thrale:
    name: Gideon Thrale
    blurb: Owns the saltworks, and pays on Fridays
    sp: 7
    yields_at: 4
    stats: {agility: 45, intellect: 60}
    skills: {Swordstick: {value: 60, stat: agility}, Dodge: 20, Haggling: 45}
    attack: Swordstick
    defense: Dodge
    also: [Mr Thrale, Gideon, the owner, the saltmaster, the pink man]
    pronoun: he
    look:
      - Pink, brushed and beautifully shod, with a cane that he does not need for walking.
      - if: visited("bakery")
        text: The stairs have taken some of the bloom off.
    greeting:
      - if: not visited("saltworks")
        text: '"A new face!" says Thrale. "Ask me anything, friend. Ask me about mercy."'
      - if: visited("saltworks") and not visited("bakery")
        text: '"I do like conversation at table," says Thrale. "The town, the tongue, poor Edwin. Anything but figures."'
      - if: visited("bakery")
        text: '"By all means let us talk," says Thrale. "Wages, Edwin, what you please. I am free until sunrise."'
    replies:
      thanks: '"Don''t thank me. It will all be on the statement."'
      apology: '"I never bear a grudge. I find that they do better left to accumulate."'
      sympathy: '"It is a burden," Thrale agrees, "but I have people to carry it."'
      affection: He submits, and afterwards feels for his watch.
      praise: '"You are very good. I have had something of the kind put on a trough."'
      insult: '"I have been called that by people who owe me a great deal more," says Thrale.'
      threat: '"I have two foremen for that," says Thrale. "You would have to see them."'
      farewell: '"Until tomorrow," says Thrale, and enjoys it.'
      health: '"Never better. I haven''t aged a day."'
      wants: '"Only that things should go on as they are. I am a simple man."'
      help: '"I should be delighted. Shall we say Friday?"'
    shrugs:
      - '"I leave all that to my people," says Thrale.'
      - '"How interesting," says Thrale, and you see him write it off.'
      - '"Put it in a letter. I deal with letters on Mondays."'
    topics:
      himself:
        also: [who are you, his life, his character]
        text: '"I began with one pan and a borrowed rake. I still have the rake. The man has stopped asking."'
      mercy:
        also: [the oath, his speech, kindness]
        text: '"Other towns talk about sparing a life. We have done it daily for nine years, and I have never asked for a penny."'
      wages:
        also: [pay day, the salters, what he owes, the workers]
        text: '"Every farthing will be paid on Friday, at noon. Four hundred people have my word on it. I don''t think I have ever been a day late."'
        learn: wages
      credit:
        also: [the slate, his shop, debt, the books]
        text: '"Nobody goes short. They have what they like, and I write it down. It is very like being a father."'
      edwin:
        also: [Edwin Ambry, the hanging, the condemned man]
        text:
          - if: fate == "fled"
            text: '"After all the cakes I sent him."'
          - if: fate != "fled"
            text: '"The dearest fellow. I have his chest listened to every month, at my own expense."'
      provost:
        also: [Honor Ambry, Honor, Edwin's wife]
        text:
          - if: fate == "cleared"
            text: '"I asked after her health for nine years, and this is my thanks."'
          - if: fate != "cleared"
            text: '"A remarkable woman. We have never had a disagreement. I see to that."'
      tongue:
        also: [the clapper, the melting, the furnace]
        text:
          - if: not visited("bakery")
            text: '"So long as it exists, somebody will be tempted. I think of it as taking the scissors from a child."'
          - if: visited("bakery")
            text: '"You have got flour on it," says Thrale.'
      bell:
        also: [Old Patience, midnight, Friday]
        text: '"A handsome object. I am thinking of having it planted with geraniums."'
      dilly:
        also: [Dilly Sprake, the Sprake child, the girl]
        text: '"A difficult age. She has been at it for some time."'
      flood:
        also: [the sluice, Eel Street, that night, the drowned]
        text: '"I gave the salt for them, you know. Best fine. It is down as a loan."'
      note:
        also: [the letter, the papers, blackmail, Edwin's coat, Sundries]
        text: '"I am a collector, in a small way. Old clothes, old papers. One likes to know that they have gone to a good home."'
      cane:
        also: [his swordstick, his stick, fencing]
        text: '"For my knee," says Thrale, who has two excellent ones.'
      town:
        also: [Great Ullage, this place, the saltworks]
        text: '"Nobody is overdue, nobody is late, and nobody is a day older. People travel miles to spas for less."'
    told:
      wages: '"Owed is a hard word," says Thrale. "I prefer ''looked forward to''."'
      sundries: '"Everything is filed under something," says Thrale. He looks at your knees, where the drain has been.'
      coat: '"A shilling, and I didn''t haggle. It was to help the family."'
      order:
        - if: fate == "cleared"
          text: '"Yes, it''s worth nothing now," he says. "Everybody has one."'
        - if: fate != "cleared"
          text: '"Then you know that there are two necks in my keeping," he says softly, "and I have not dropped either."'
      warrant: '"Somebody else would have to own to it, and be hanged instead. I wonder that you can suggest it."'
      twenty_four: He goes quite still. "No noon?" he says. "Well, anybody can describe a thing. It would need to be an offer."
    shown:
      note: His hand goes out by itself. "That is stolen property," he says. "I paid a shilling for it."
      tongue: '"Do put it down," says Thrale. "You will hurt somebody, at dawn."'
  dilly:
    name: Dilly Sprake
    also: [the girl, Miss Sprake, the schoolgirl, the child, my client]
    pronoun: she
    look:
      - Six feet tall, with a satchel, a pipe and a prefect's badge that has been worn smooth.
      - if: told_dilly
        text: She has not relit the pipe.
    greeting:
      - if: not visited("gate")
        text: '"Go on, ask," says Dilly. "The bell, the charter, what happens on Friday. I get marks for answering."'
      - if: visited("gate") and not visited("inn")
        text: '"Ask what you like," says Dilly. "The flood, Edwin, Dad. I''ve had it all as a composition."'
      - if: visited("inn") and not visited("furnace")
        text: '"Keep your voice down," says Dilly. "I''m in bed. Do you want the plan again?"'
      - if: visited("furnace") and not visited("rope")
        text: '"Talk if it helps," says Dilly. "Edwin, the Provost, what we do now. Only do it quickly."'
      - if: visited("rope")
        text: '"In a minute," says Dilly. "There are going to be more of them."'
    replies:
      thanks: '"You''re welcome," says Dilly. "We did manners."'
      apology: '"That''s all right. Everybody''s sorry here. It''s instead of doing anything."'
      sympathy: '"I''m all right," says Dilly, and looks hard at something a long way off.'
      affection: She has to stoop for it. She stays there about as long as a child of nine would.
      praise: '"I know," says Dilly. "I''ve been top of the class for nine years."'
      insult: '"I know you are," says Dilly, "but what am I?" It is worse from six feet up.'
      threat: '"I''m a child," says Dilly, looking down at you. "I''ll tell."'
      farewell: '"You''re not going home," says Dilly. "I used a stamp."'
      health: '"Too big for my desk. Otherwise all right."'
      wants: '"I want that bell rung, and I want to be ten."'
      help: '"I''ll be about. They can''t do anything to me, I''m under age."'
    shrugs:
      - '"We haven''t done that yet," says Dilly. "It''s next term."'
      - Dilly looks into the bowl of her pipe. It isn't there either.
      - '"Is this going to be on the bill?" says Dilly.'
      - '"Pass," says Dilly.'
    topics:
      herself:
        also: [who are you, her age, how old are you]
        text:
          - if: not visited("rope")
            text: '"Nine in law and eighteen in the leg. I can''t sign anything, own anything or stay up."'
          - if: visited("rope")
            text: '"Ten," she says, trying it. "I thought it would be taller."'
      birthday:
        also: [her present, being ten, her party]
        text:
          - if: not visited("rope")
            text: '"I sent out the invitations. Two of them have beards now. I''m still having jelly."'
          - if: visited("rope")
            text: '"You might say many happy returns," says Dilly. "It''s the returns I''m interested in."'
      hanging:
        also: [the condemned man, who is to hang, why did they stop the bell, the problem]
        text: '"Edwin Ambry, the sluice-keeper. He opened the sluice in the flood, and the Assize said Friday. Nobody could bear it, so they took out the tongue. It was very nice of them. I''ve had nine years of it being nice."'
        learn: hanging
      edwin:
        also: [Edwin Ambry, the sluice-keeper]
        text:
          - if: fate == "fled"
            text: '"He can''t row, you know. He can swim, though."'
          - if: fate != "fled"
            text: '"He used to label our sandwiches at the baths. You try hating that. I''ve put the hours in."'
      provost:
        also: [Honor Ambry, Honor, Edwin's wife]
        text:
          - if: fate == "cleared"
            text: '"Four lines," says Dilly. "I''ve had more than that for running in the corridor."'
          - if: fate != "cleared" and told_dilly
            text: '"I keep going back over the prizes. She never once looked at me. I thought it was the height."'
          - if: fate != "cleared" and not told_dilly
            text: '"Edwin''s wife. Built the wall, runs the town, and crosses the road when she sees me. I suppose I''d cross it."'
      thrale:
        also: [Gideon Thrale, the saltworks, wages, pay day]
        text: '"Owns the saltworks. Four hundred hands, and he pays on Fridays, so he''s nine years behind and not a day late. He''s ever so keen on mercy."'
        learn: wages
      flood:
        also: [the sluice, that night, what happened, Eel Street]
        text: '"The sluice was opened with no warning bell, and eleven people drowned in Eel Street. I was at my aunt''s, with a cold. I''d made a fuss about going."'
        learn: flood
      family:
        also: [her dad, her mother, her aunt, home]
        text: '"It was just Dad. Now it''s my aunt, who had me for the one night and has been very good about it."'
      charter:
        also: [the law, why is it Thursday, the calendar]
        text: '"No twelfth stroke, no new day. It was put in to stop the pubs arguing. Nan Tolliver, that used to ring, has it all by heart."'
      old patience:
        also: [ringing the bell, the belfry, midnight]
        text:
          - if: not visited("rope")
            text: '"I used to hate her. She woke me every night. I still wake up for it, and lie there."'
          - if: visited("rope")
            text: '"She''s louder than I remembered," shouts Dilly.'
      clapper:
        also: [where is the tongue, the melting]
        text:
          - if: not visited("furnace")
            text: '"It''s at the saltworks till sunrise, and after that it''s a puddle. Forty pounds. I did ask for someone with a good back."'
          - if: visited("furnace")
            text: '"I thought it would be bigger. All that, for want of a thing like a tadpole."'
      school:
        also: [long division, lessons, her teacher]
        text: '"Thursday''s long division and the rivers of the north. Miss Oddie cries a bit, about eleven, and then we have milk."'
      smoking:
        also: [her pipe, tobacco]
        text: '"It was Dad''s. There''s no rule against it at my age. Nobody thought there''d need to be."'
      fee:
        also: [the letter, payment, why me]
        text: '"I wrote to six people. You''re the one who didn''t send back a sweet. The fee''s in a pig; I''ll break it Friday."'
      pask:
        also: [the sergeant, Loveday, the wedding]
        text: '"He''s marrying Miss Finch from the bakery on Saturday. I''m a flower girl. I''m going to be in the way of the whole congregation."'
        learn: wedding
      lisle:
        also: [the hangman, the executioner]
        text: '"Lives at the inn. He helps me with my rivers. It''s a rotten town for finding anyone to hate."'
      plan:
        also: [what should I do, what now, advice, help]
        text:
          - if: not visited("gate")
            text: '"Get past the gate, get the tongue, get up the tower. You might find out on the way whether you ought to."'
          - if: visited("gate") and not visited("inn")
            text: '"Find out what you can while it''s light. The sluice-house for what happened, Nan for what could. We can''t go near the tongue till dark."'
          - if: visited("inn") and not visited("furnace")
            text: '"Roofs if you''re quiet, night shift if you can talk, supper if you can lie. The yard if you can''t do anything."'
          - if: visited("furnace") and not visited("bakery")
            text: '"The Provost if you want it said. The gaol if you want him safe. Don''t ask me which I want."'
          - if: visited("bakery") and not visited("belfry")
            text: '"Up," says Dilly. "Tongue in bell. It''s the only sum tonight without a remainder."'
          - if: visited("belfry")
            text: '"I only got as far as this in the letter."'
    told:
      hanging: '"I know," says Dilly. "I did three drafts with it in."'
      wages: '"Fifty-six thousand. I did it in my head, during rivers."'
      flood: '"Yes," says Dilly. "I know that one."'
      sundries: '"What would he have of hers?" says Dilly. "She hasn''t bought a thing in nine years. Look at her shoes."'
      missing_order: '"Edwin, lose a piece of paper?" She takes the pipe out. "He''s never lost a button."'
      coat: '"Thrale wouldn''t buy a coat he couldn''t get into," says Dilly. "Not for the coat."'
      order:
        - if: told_dilly or fate == "cleared"
          text: '"I heard," says Dilly. "I expect I''ll go on hearing it."'
        - if: not told_dilly and fate != "cleared" and not visited("furnace")
          text: She sees your face and stops you. "Not out here. Get the tongue first, and tell me somewhere with a table."
        - if: not told_dilly and fate != "cleared" and visited("furnace") and not visited("bakery")
          text: '"Wait," she says, and takes hold of the table. "If you''re going to tell me who gave the order, do it properly, so I can''t think I misheard."'
        - if: not told_dilly and fate != "cleared" and visited("bakery")
          text: '"Not now," says Dilly. "You had your chance at the bakery. Tell me at breakfast."'
      warrant: '"Somebody else, or nobody at all," says Dilly. "I notice it doesn''t say what I get."'
      twenty_four: '"A birthday fifty seconds long," says Dilly. "I''d have to be quick with the jelly."'
      chalk: She is silent for a bit. "I thought chalk just lasted," she says.
      boat: '"Of course he doesn''t," she says crossly. "I wish you hadn''t told me."'
    shown:
      tongue: '"I''ve seen it," says Dilly, and looks at it again.'
      note:
        - if: told_dilly or fate == "cleared"
          text: She reads it twice. "It's neat," she says. "You'd think it would be more of a scrawl."
        - if: not told_dilly and fate != "cleared"
          text: She puts her hands behind her back. "I'm not getting it off a bit of paper. Somebody can say it."
  honor:
    name: Provost Honor Ambry
    also: [the Provost, Honor, Mrs Ambry, Edwin's wife]
    pronoun: she
    look: A square, grey, upright woman with mortar in the cracks of her hands. Her shoes have been resoled more than once.
    greeting:
      - if: not visited("bakery")
        text: '"Visitors are welcome in Great Ullage," she says, to the cobbles. "You should see the wall."'
      - if: visited("bakery") and not visited("study")
        text: '"Ask, then," she says. "The flood, the wall, my husband. I have answers to nearly everything."'
      - if: visited("study")
        text: '"You may ask me anything now," she says. "It is a very odd sensation."'
    replies:
      thanks: '"I would rather not be thanked," she says. "I have had a good deal of it."'
      apology: '"You have nothing to be sorry for," she says, with a slight stress on the first word.'
      sympathy: '"Please don''t be kind," says the Provost. "I have a great deal to get through."'
      affection: She stands it as the wall stands the sea.
      praise: '"It is a good wall," she says. "I don''t know about the rest."'
      insult: She considers it fairly. "Yes," she says. "Was there anything else?"
      farewell: '"Mind the step," she says. "It has been reported."'
      health: '"I am in office."'
      wants: '"Nobody has put that on an agenda." She does not go on.'
      help: '"I am not in a position to. I have been very careful not to be."'
    shrugs:
      - '"That would be a matter for the council," she says. "It meets on Tuesdays."'
      - She hears you out with great attention, and you see that she has not heard.
      - '"I can''t help you there. I am sorry. I seem to say that well."'
    topics:
      herself:
        also: [who are you, her office, being Provost]
        text: '"I was elected for a year. I have some of it still to run."'
      husband:
        also: [her marriage, do you love him, visiting Edwin]
        text:
          - if: not visited("bakery")
            text: '"He is quite comfortable, thank you." It has been said so often that the corners are off.'
          - if: visited("bakery")
            text: '"Twenty-six years, and he has never once let me carry anything."'
      hanging:
        also: [Friday, the sentence, the trial]
        text: '"My husband was condemned for opening the sluice, and is to hang on Friday." She says it like a woman testing a stair.'
        learn: hanging
      sea wall:
        also: [building the wall, her work]
        text: '"Nine hundred thousand bricks. It will stand any tide there has ever been. It is no use at all against that one."'
      order:
        also: [who gave the order, the sluice, that night, the truth]
        text:
          - if: not visited("study")
            text: '"The court found that there was no order," she says. "I have the finding by heart."'
          - if: visited("study")
            text: '"I wrote it on my knee, on the old wall, with the water coming through. I remember being pleased that my hand was steady."'
      warning:
        also: [the warning bell, was there time, ten minutes]
        text:
          - if: not visited("study")
            text: '"It was not rung," she says. "That is not in dispute."'
          - if: visited("study")
            text: '"On some nights there was time and on some there was not. It depends how I carry the seven."'
      gideon:
        also: [Mr Thrale, blackmail, his hold on her]
        text:
          - if: not visited("study")
            text: '"Mr Thrale has been a great support. One can hardly move for it."'
          - if: visited("study")
            text: '"I have signed whatever he brought me for nine years. It was almost restful, having someone who knew."'
      tongue:
        also: [the clapper, the bell, the melting, Thursday]
        text: '"I took it out myself, with a spanner. It was to be for one day, while I wrote the appeal. And so it has been."'
      appeal:
        also: [the pardon, writing to the Assize]
        text: '"It needs to state the facts. I am still working on the opening."'
      dilly:
        also: [Dilly Sprake, the Sprake girl, the girl]
        text: '"She wins the arithmetic prize every year. I have to look up to give it to her, and I find I can''t."'
      eel street:
        also: [the drowned, the dead, the eleven, the funeral]
        text: '"Sprake, Dunn, Dunn, Dunn," she says, and stops herself. "It is on the list for rebuilding."'
      advice:
        also: [what should I do, what now, will you help]
        text:
          - if: not visited("bakery")
            text: '"I should go home, if I were you. It is a thing that you can do."'
          - if: visited("bakery") and fate != "cleared"
            text: '"People have always asked me that, and I have always known. It is not the gift you would think."'
          - if: fate == "cleared"
            text: '"Go and ring it. Don''t give me time to improve the wording."'
    told:
      sundries:
        - if: not visited("bakery")
          text: Her eyes come up off the ground. "Not here," she says, hardly moving her mouth. "Not anywhere."
        - if: visited("bakery")
          text: '"Sundries," she says. "I had thought it would at least have a drawer."'
      order:
        - if: not visited("study")
          text: She does not deny it. She looks at the unfinished sentence in front of her, as if somebody might be good enough to finish it.
        - if: visited("study")
          text: '"Yes," she says. "Say it again, would you? I am trying to get used to the sound."'
      missing_order: '"He numbers them," she says. "I have often wished that he didn''t."'
      coat: '"I sent it to the jumble myself. I never thought to go through the pockets. One doesn''t, with Edwin."'
      warrant: '"In person," she says. "I have read it. I know what it says better than the man who wrote it."'
      wages: '"I can add," says the Provost.'
      twenty_four: '"And nobody need ever say anything." She shuts her eyes. "I wish you had not told me that there was a way."'
      chalk: '"It rubs off," she says. "It is the damp. Somebody has to."'
      boat: '"He told me he was ready," she says. "He tells me every day at six." She has taken hold of her own wrist.'
    shown:
      note:
        - if: not visited("study")
          text: She knows it from across the room. She does not reach for it. It would have to be given back, and something said.
        - if: visited("study")
          text: '"Keep it," she says. "I know how it goes."'
      tongue: '"There is the mark of my spanner," she says.'
  edwin:
    name: Edwin Ambry
    also: [the prisoner, the condemned man, the sluice-keeper, Mr Ambry]
    pronoun: he
    look: A round, clean, anxious man with a pencil behind his ear. His cuffs are marked L and R.
    greeting:
      - if: not visited("cell")
        text: '"Do sit on BED," he says. "I can tell you about the sluice, or the trial. I''m afraid I have no other subjects."'
      - if: visited("cell") and not visited("gaol")
        text: '"You shouldn''t be here after hours," he says. "Was it something about a boat? Not that I''m asking."'
      - if: visited("gaol")
        text: '"Which end does one sit?" he whispers.'
    replies:
      thanks: '"Not at all. I''ll make a note that you said so."'
      apology: '"Oh, please don''t. That''s my side of things."'
      sympathy: '"That''s very kind, but I''m well looked after. It''s the others one thinks of."'
      affection: He pats your back twice, and then does not know where to file his hands.
      praise: '"I do try to be no trouble," says Edwin, who has stopped the calendar.'
      insult: '"Quite right," says Edwin, with something like relief.'
      threat: '"I''m afraid I''m spoken for," says Edwin.'
      farewell: '"Goodbye," says Edwin. He does it very well, having had the practice.'
      health: '"A little full."'
      wants: '"I want it to be Friday for everybody else."'
      help: '"I should only be in the way. I''ve been in the way for nine years."'
    shrugs:
      - '"I don''t think I have that filed," says Edwin.'
      - '"I''m so sorry. One gets out of touch."'
      - He writes it on a label, looks about, and finds nothing to tie it to.
    topics:
      himself:
        also: [who are you, how are you, his life]
        text: '"Twenty years a sluice-keeper and nine a murderer. The hours are better."'
      sluice:
        also: [the flood, that night, what happened, Eel Street]
        text: '"It was twenty to twelve and the sea was coming over. I didn''t wait for the warning bell. Eleven people." He has it quite smooth, except for the number.'
        learn: flood
      trial:
        also: [the Assize, the judge, his plea, the sentence]
        text: '"It took eleven minutes. The judge said he had never had a more helpful prisoner."'
      hanging:
        also: [Friday, dying, are you afraid, do you want to die]
        text: '"Mr Lisle says that it''s like missing a stair." His pencil has begun to rattle against his ear. "I''ve always hated that."'
      sea:
        also: [sailing, boats, the boat in the picture, what do you want]
        text: '"Twenty years I kept it out, and I''ve never been on it. I should have liked to see what the wall looks like from the other side. I should like it very much." He stops. "Would have."'
        learn: boat
      coat:
        also: [his old coat, the pockets, what papers]
        text: '"It went to the jumble after my arrest, and Mr Thrale bought it. It wouldn''t meet on him. If there''s any paper with it, just burn it. There''s no need to read it first."'
        learn: coat
      wife:
        also: [the Provost, Honor Ambry, his marriage]
        text:
          - if: knows("order")
            text: '"You know, don''t you? Then you know what she''s carried. I only have to sit here."'
          - if: not knows("order")
            text: '"She was nowhere near the sluice," he says. You had not asked that.'
      thrale:
        also: [Gideon Thrale, the saltworks, the cake]
        text: '"He sends a cake. It says MANY HAPPY RETURNS. I don''t think he means it unkindly, I think he just means it."'
      hangman:
        also: [Mr Lisle, his friend, draughts]
        text: '"The best friend I ever had. He weighs me with his eyes sometimes, and then he''s so upset."'
      labels:
        also: [labelling, why label things, his pencil]
        text: '"If a thing says what it is, there can''t be any misunderstanding." He does not wear one himself.'
      bell:
        also: [the tongue, Thursday, the town, the melting]
        text: '"They did it for me, and nobody asked me. It''s like being given a piano. You can''t say anything, and it''s always there."'
      logbook:
        also: [the torn page, the log, the missing order, the spike]
        text: '"I made a blot," says Edwin, who never has.'
      advice:
        also: [what should I do, what now, escape]
        text:
          - if: not visited("cell")
            text: '"The tongue''s at the saltworks. Go straight in and straight out, and don''t stop to look at anything."'
          - if: visited("cell") and not visited("gaol")
            text: '"Go and ring it. Please don''t give me any reasons. I''m not proof against reasons."'
          - if: visited("gaol")
            text: '"A tooth at a time, and lift as you turn. She sticks at the fourth."'
      his guilt:
        also: [did you do it, are you guilty, are you innocent, why did you confess, his confession]
        text: >-
          "I turned the wheel. That's perfectly true, you can ask anybody." He straightens something
          that was straight. "It's the part I always tell."
    told:
      order: He puts a finger to his lips, and it shakes. "There was a wall to build, and I couldn't have built it. It was only sense. It goes to whoever can be spared."
      missing_order: '"I must have skipped a number," he says, and blushes to the collar at the idea.'
      sundries: '"Sundries!" says Edwin. "It''s Correspondence." Then he hears himself.'
      warrant: '"Nobody else did it," he says quickly, "so that''s no use. And I''m never out."'
      twenty_four: '"All over in a minute, and me not in it?" For a moment he looks ten years younger. "But the salters'' money. No. I couldn''t ask it."'
      wages: '"I know. I cost a hundred and forty crowns a head. I do try to be worth it."'
      chalk: '"So that''s where she goes," he says. "I''ve been brushing it off her sleeve for years."'
      boat: '"I never said that," says Edwin. "I said it about someone else."'
    shown:
      note: '"I asked you to burn it." He smooths it flat with his thumb. "It''s the only time she ever wrote to me at work."'
      tongue: He goes the colour of lard. "Oh, well done," he says.
  lisle:
    name: Mr Lisle
    also: [the hangman, the executioner, the guest, the gardener]
    pronoun: he
    look: Stooping and mild, with earth under his nails and a bit of garden twine in each pocket. He is careful not to look at your collar.
    greeting:
      - if: not visited("inn")
        text: '"Do ask," he says. "People don''t like to. The warrant is the usual thing, or there are the sweet peas."'
      - if: visited("inn") and not visited("gaol")
        text: '"I can''t advise you," he says. "But I answer questions truthfully, if anyone should happen to put one."'
      - if: visited("gaol")
        text: '"I am talking to myself," he tells the harbour wall, "and would welcome any questions."'
    replies:
      thanks: '"How nice. In my work one is thanked beforehand, if at all."'
      apology: '"Please don''t give it a thought. People say all sorts of things to me."'
      sympathy: '"That is good of you. It isn''t usually me that people are sorry for."'
      affection: He holds his arms well away from your neck.
      praise: '"I do take pains," he says. "So that other people needn''t."'
      insult: '"Yes, do," he says gently. "It often helps."'
      farewell: '"I never say ''until we meet again''," says Lisle. "People don''t care for it."'
      health: '"Very well, I''m ashamed to say. It''s the sea air."'
      wants: '"I should like not to be needed. And a little rain, for the sweet peas."'
      help: '"I can''t take a side. But I can be asked things, and I am very exact."'
    shrugs:
      - '"I''m afraid I only know the two subjects," says Lisle.'
      - '"I couldn''t say. And I never say, when I couldn''t."'
      - He shakes his head gently, as if to settle something on it.
    topics:
      himself:
        also: [who are you, his trade, his work]
        text: '"My father was one. I had wanted to go into seeds. But I was good at it, and it''s so important that someone should be."'
      loophole:
        also: [saving Edwin, the terms of the warrant, a way out, what should I do]
        text: '"It names one man and one morning. If another person owns to the deed, to my face, it fails. If the cell is empty, it fails. I recite that most nights, instead of prayers."'
        learn: warrant
      hanging:
        also: [Friday, the drop, will you do it, the rope]
        text: '"Eight seconds from the door. I have had to work the figures again every year, with the suppers. I do them in the potting shed, where I can be by myself."'
      friendship:
        also: [his friend, is Edwin guilty, the prisoner]
        text: '"I have known two hundred guilty men, and they all wanted to tell me about it. He wants to tell me about drainage."'
      provost:
        also: [Honor Ambry, Honor, Edwin's wife]
        text: '"We pass on the gaol steps at six. She always stops as though she had something to tell me, and then says that it looks like rain."'
      thrale:
        also: [Gideon Thrale, the saltworks]
        text: '"He pays my bill at the inn. He likes me to be seen about."'
      dilly:
        also: [Dilly Sprake, the girl]
        text: '"She asked me once whether it would make her feel better. I said that I had never known it to."'
      sweet peas:
        also: [the garden, flowers, gardening]
        text: '"One has to keep cutting them, or they stop. I don''t care for that part."'
      bell:
        also: [the tongue, midnight, Thursday, the melting]
        text: '"I have been happy here, and it has been at everybody''s expense. I think you had better ring it."'
      bag:
        also: [his tools, his luggage]
        text: '"I would rather you didn''t. There is nothing in it that isn''t very clean."'
      town:
        also: [Great Ullage, the inn, this place]
        text: '"They stopped time sooner than let me work, and then they asked me to judge the marrows. I''ve never understood it."'
      his trade:
        also: [what do you do for a living, his job, being a hangman]
        text: '"I''m the hangman. I find it best to say so early, before people have started to like me."'
    told:
      order: '"I thought it must be something of the kind," he says. "But it is no good from you. She must say it to me herself, on the day."'
      missing_order: '"He asks permission to huff me," says Lisle. "No, I never believed it either."'
      sundries: '"A paper is not enough, I''m afraid. It needs a person. But a paper will sometimes fetch one."'
      twenty_four: '"A Friday with no dawn in it." He takes off his spectacles. "I could not possibly be ready in time. I should be so sorry."'
      boat: '"I know," he says. "He talks in his sleep. He says, ''Mind the boom.''"'
    shown:
      note: He reads it at arm's length. "If only it could stand up and speak," he says.
      tongue: '"Forty pounds," says Lisle, at a glance, and then, "I beg your pardon. It''s habit."'
  nan:
    name: Nan Tolliver
    also: [the bell-ringer, the ringer, the old woman, Mrs Tolliver]
    pronoun: she
    look: Eighty or so, and built like a bollard in a bed jacket. Her palms are as hard as hooves.
    greeting: '"SPEAK UP," says Nan. "Is it the bell, the charter or my health? I''m very good on all three."'
    replies:
      other: '"WHAT? Well, the same to you, whatever it was."'
      thanks: '"WHAT? Oh. So you should."'
      insult: '"I HEARD THAT," says Nan, delighted.'
      health: '"DYING," says Nan. "IT''S A LONG JOB."'
    shrugs:
      - '"WHAT? No. Never touch it."'
      - '"If it hasn''t got a rope on it, I don''t know about it."'
      - '"HALF PAST FOUR," says Nan, and seems satisfied.'
    topics:
      herself:
        also: [who are you, her health, the doctors]
        text: '"Gone by the weekend, they said. I''ve seen off both of them. They''re waiting to be buried Monday."'
      secret:
        also: [what do you know, saving Edwin, her trick]
        text: '"It''s on that wall for anyone who can read, and in this rope for anyone who can pull. I''m not giving it out like soup."'
      ringing:
        also: [how to ring, her hands, advice, what should I do]
        text: '"Knees, not back. Count out loud. And she doesn''t stop at twelve by herself, you know. People think she does."'
      edwin:
        also: [Edwin Ambry, the hanging, Friday]
        text: '"Hangs Friday, for the sluice. Him! He used to ask me in writing if he could listen to the bell."'
        learn: hanging
      flood:
        also: [that night, the warning bell, the sluice, Eel Street]
        text: '"I was up there with the rope in my hand, waiting for the word. Ten minutes'' warning, they''d have had. No word came, and the sluice went, and that was eleven." It is the first thing she has not shouted.'
        learn: flood
      provost:
        also: [Honor Ambry, Honor, Edwin's wife]
        text: '"Came up my tower with a spanner, crying. I''ve seen women cry for a husband. It wasn''t that sort."'
      thrale:
        also: [Gideon Thrale, the saltworks, the melting]
        text: '"MELT IT? He was a nasty little boy. He used to charge the others to look at his mumps."'
      tongue:
        also: [the clapper, the pin, hanging the tongue]
        text: '"Ball end down. You''d be surprised. If your arms give out, there''s a spare rope on the wheel, but mind your knots."'
      dilly:
        also: [Dilly Sprake, the girl]
        text: '"Lovely reach. I''d have her ringing tomorrow, if there was one."'
    told:
      order: '"THE PROVOST DID WHAT?" You decide not to repeat it.'
      wages: '"Course he does. Did you think it was religion?"'
      sundries: '"SUNDAYS? I should think I do miss them."'
  loveday:
    name: Loveday Finch
    also: [the baker, Miss Finch, the bride, Pask's fiancee]
    pronoun: she
    look: Forty, floury and quick, with an engagement ring on a string round her neck, out of the dough.
    greeting: '"Eat that first," says Loveday. "Then you can ask about my brother''s boat, or my sergeant, or what I''d do."'
    replies:
      other: '"Bless you, my love. Have some more cake."'
      thanks: '"It''s only cake, my love. I make a fresh one every day, in case."'
      sympathy: '"Oh, it''s only till Saturday," she says, and thumps something that has already risen.'
      affection: You come away white down the front, and feeling better.
      insult: '"You''re tired," says Loveday, and takes the plate back.'
      health: '"Engaged," says Loveday. "Very engaged."'
      wants: '"Saturday, my love. I''m not fussy about the weather."'
    shrugs:
      - '"I wouldn''t know, my love. I''m up at four."'
      - '"Have some more cake," says Loveday. It is her answer to a good deal.'
      - She wipes the table, round the tongue, and shakes her head.
    topics:
      herself:
        also: [who are you, the bakery, her work]
        text: '"I bake for tomorrow and sell it today. It''s the only trade that''s noticed no difference."'
      pask:
        also: [the sergeant, her fiance, the wedding]
        text:
          - '"Saturday, we''re getting married. I''ve seen him every day and never once sitting down. I don''t know what he''ll be like."'
          - if: pask_sore
            text: She gives you a look. "I hear he's lost his carnation."
        learn: wedding
      boat:
        also: [her brother, the staithe, escape]
        text: '"It''s got oars and a loaf in it. I''ve put a fresh loaf in every night for nine years, in case anyone should think of it."'
      dress:
        also: [the wedding dress, the washing line]
        text: '"Let out twice and taken in once. It''s had a fuller life than I have."'
      advice:
        also: [what should I do, which door, what would you do]
        text: '"If you''ve something to show the Provost, or something to tell her, go there. If not, there''s the boat. I wouldn''t just ring it and hope. I''ve tried hoping."'
      thrale:
        also: [Gideon Thrale, the saltworks, the slate]
        text: '"I owe him for eleven tons of flour. He always asks if I''ve named the day."'
      dilly:
        also: [Dilly Sprake, the girl]
        text: '"She does her homework at that table. She''s very hard, and she still eats the icing first."'
      bell:
        also: [the tongue, Friday, midnight]
        text: '"I put my hand up with all the rest, to take it out. I''d put it up again. I''d just like to put it down now."'
    told:
      order: Loveday glances at Dilly and rattles some tins. "One small loaf a week, that woman buys," she says, under the noise. "I did wonder what she was punishing."
      twenty_four: '"Straight to Saturday?" She looks at the cake, and at Dilly. "Don''t ask me. I''d say yes."'
      boat: '"Well, of course he does. He''s only polite."'
    shown:
      tongue: '"I''ve had heavier loaves," she says, "when I was starting."'
      note: She reads it and turns it face down. "That wants taking back to her. Not waving. Just taking back."
  bet:
    name: Bet Harkaway
    also: [the forewoman, the salters, the night shift, the workers]
    pronoun: she
    look: Broad, scalded and steady. She rakes as other people breathe.
    greeting: '"Talk while I rake," says Bet. "Wages, Edwin, the master. I''ve heard it all, mind."'
    replies:
      other: '"Ah," says Bet, and rakes.'
      thanks: '"Put it on the slate with the rest."'
      sympathy: '"Sorry''s no use to me. Friday is."'
      insult: '"I''ve been scalded by better," says Bet.'
      wants: '"Paying," says Bet.'
    shrugs:
      - '"That won''t boil," says Bet.'
      - '"Ask the day shift. They''ve time to think."'
      - Bet draws the rake the whole length of the pan, and that is her answer.
    topics:
      herself:
        also: [who are you, her job, her burns]
        text: '"Came on for one night, to cover. I''ve been promoted twice, as of Monday."'
      pay:
        also: [pay day, what she is owed, the money]
        text: '"Four hundred of us, nine years, and all due Friday noon. He hasn''t had to open the safe since the flood. They say it''s rusted shut."'
        learn: wages
      children:
        also: [her two, her family, Chapel Hill]
        text: '"Four and two. The two-year-old''s started answering back, and does my accounts."'
      list:
        also: [what will you buy, her list]
        text: '"Never you mind." The rake goes out and back. "It starts with a chair."'
      edwin:
        also: [Edwin Ambry, the hanging, Friday]
        text: '"I take him a jar of something at harvest. He thanks me and I thank him, and we both want to die."'
      provost:
        also: [Honor Ambry, Honor]
        text: '"She''d have had Thrale''s hide, before. Now she just signs things. I don''t know what he''s got, but he''s got it."'
      tongue:
        also: [the clapper, the furnace, the bell]
        text: '"Through the counting house and out the back. We can hear it ticking as it warms. Nobody looks that way."'
      counting house:
        also: [the door, the bolt, the way in]
        text: '"Bolt''s on our side. He never thought we''d want to go in and see."'
      strike:
        also: [stopping work, will you help, what should I do]
        text: '"They''d walk out if I did. But not to hang him. Give me a reason I can say out loud, or else pick up a rake."'
      dilly:
        also: [Dilly Sprake, the girl]
        text: '"Hard on people, that one. She''s had a long time to check her working."'
    told:
      wages: '"I know what I''m owed," says Bet. "It''s knowing what it costs."'
      order: The rake misses a stroke. "Then it's not even his own neck we've been paying for," she says. "I'd want that from her."
      warrant: '"So it needn''t be him or us." She thinks. "That''s nearly different. Go on and make your case."'
      twenty_four: '"And noon goes by while you''re drawing breath," says Bet. "I''d do it, for him. I''d never speak to you again."'
      sundries: '"I said he''d got something," says Bet.'
  fossick:
    name: Fossick
    also: [the prisoner, the other prisoner, my cellmate, the drunk, the bearded man]
    pronoun: he
    look: Clear-eyed and rosy, the soberest man you ever saw. He keeps the end of his beard in his pocket.
    greeting: '"Make yourself at home," says Fossick. "I can tell you about the door, or the turnkey, or what I sang."'
    replies:
      other: '"Very civil," says Fossick. "I''d drink to it, if it were morning."'
      sympathy: '"It''s only overnight," says Fossick.'
    shrugs:
      - '"That''ll be since my time."'
      - '"Ask me in the morning, when my head''s clearer."'
      - '"I did know," says Fossick. "It''s the drink."'
    topics:
      himself:
        also: [who are you, his crime, his arrest]
        text: '"Two pints of mild. I''ve never had a head for it."'
      song:
        also: [singing, what did you sing, the verses]
        text: '"''The Eel-Wife''s Lament.'' Forty verses. I tried it in here once, and the turnkey offered to leave the door open. He can''t abide music."'
      wife:
        also: [his family, his home]
        text: '"She comes by with my dinner and says, and what time do you call this? It''s a fair question."'
      escape:
        also: [the way out, the door, what should I do]
        text: '"You could lean on the door, or you could argue. He''s frightened of long words. I wouldn''t, myself. It would look bad."'
      edwin:
        also: [Edwin Ambry, the hanging, Friday]
        text: '"Edwin Ambry''s up at the proper gaol, to hang Friday for the sluice. We send each other a card."'
        learn: hanging
      flood:
        also: [that night, the sluice, the Provost]
        text: '"I was up on the old wall, getting some air. I saw the Provost give a boy something and the boy run off. But then I also saw two moons."'
      thrale:
        also: [Gideon Thrale, the tongue, the bell]
        text: '"If he melts that thing, I''m going to have to think about a rug."'
    told:
      sundries: '"You don''t want to believe what you hear in drains," says Fossick. "It''s how I came by the song."'
      wedding: '"I''m asked. I''ve said I''ll see how I feel."'
  turnkey:
    name: the turnkey
    also: [the gaoler, the jailer, the guard, the warder]
    pronoun: he
    look: A pair of boots, a ring of keys and a newspaper, soft as flannel.
    greeting: '"Out in the morning," he says, not looking up. "Unless it''s a point of law. I hate those."'
    replies:
      other: The newspaper is lowered an inch, and goes back up.
    shrugs:
      - '"It''s not in the paper," says the turnkey.'
      - He turns a page, with care, in two pieces.
    topics:
      release:
        also: [when do I get out, the morning, bail]
        text: '"Overnight''s overnight. I don''t make the rules. I don''t altogether follow them, if they''re said fast."'
      news:
        also: [the newspaper, the shipping news, what are you reading]
        text: '"Unsettled, it says, with a chance of high water."'
      prisoner:
        also: [Fossick, his singing]
        text: '"No trouble at all, so long as he doesn''t sing. I''d turn out the whole cell sooner than hear that again."'
      himself:
        also: [who are you, his job, his keys]
        text: '"Temporary," says the turnkey.'
  glossy:
    name: the glossy shoes
    also: [Gideon, Thrale, Gideon Thrale, the man]
    pronoun: he
    look: Patent leather, and not a speck of marsh on them. They stand a little too close to the other pair.
    greeting: You draw breath to speak, and consider how it would sound, coming from a drain. Better to listen.
    replies:
      other: You think it as loudly as you dare. The glossy shoes do not know that you are there.
    shrugs:
      - You keep the question behind your teeth. The glossy shoes creak on.
      - One word from down here and you would be in the lock-up. You listen instead.
    topics:
      note:
        also: [the little note, Sundries, the counting house]
        text: You have only to listen. "Perfectly safe," the glossy shoes are saying. "I take it out and air it."
      melting:
        also: [the tongue, sunrise, the bell]
        text: You have only to listen. "At sunrise. I thought a short prayer, and then buns."
      husband:
        also: [Edwin, the hanging]
        text: You have only to listen. "And looking so well on it," say the glossy shoes.
  resoled:
    name: the resoled shoes
    also: [the Provost, Honor Ambry, the woman]
    pronoun: she
    look: Stout, black and twice mended, with mortar in the welts.
    greeting: It would be no kindness to speak to her from under her feet. Better to listen.
    replies:
      other: You think it as loudly as you dare. The resoled shoes do not know that you are there.
    shrugs:
      - You think better of it. The resoled shoes have enough to bear.
      - You say nothing, and overhead, so does she.
    topics:
      appeal:
        also: [the pardon, her letter]
        text: You have only to listen. "I have made a start on it," say the resoled shoes. "Several."
      husband:
        also: [Edwin, the hanging]
        text: You have only to listen. "Safe," she is saying. "You make it sound like something with a lock."
      melting:
        also: [the tongue, sunrise, the bell]
        text: You have only to listen. "The children, Gideon." "Will be spared so much," say the glossy shoes.
  seller:
    name: the turnip seller
    also: [the stallholders, a stallholder, the crowd, the traders, the townspeople]
    pronoun: she
    look: She has the stare of someone who has said "lovely turnips" on three thousand days running.
    greeting: '"Lovely turnips," she says. "Or if it''s gossip, there''s the hanging, the slate and him on the steps."'
    replies:
      other: '"Lovely turnips," she says, but you can tell that she heard.'
      insult: '"Lovely turnips," she says, and you have never been so thoroughly answered.'
    shrugs:
      - '"I only do turnips."'
      - '"Couldn''t tell you. Try the man with the string."'
    topics:
      hanging:
        also: [Friday, the oath, the condemned man]
        text: '"Edwin Ambry''s to hang Friday, for the sluice. So we all stood here and swore there''d not be one. It was the best day of my life. Well, it still is."'
        learn: hanging
      wages:
        also: [money, credit, pay day]
        text: '"There''s four hundred at the saltworks not been paid since the flood, it being Fridays. So they can''t pay me, and I can''t pay him. It''s brought us all very close."'
        learn: wages
      flood:
        also: [the sluice, that night, Eel Street]
        text: She lowers her voice. "He let it into Eel Street, with no warning rung. Eleven. We don't go down there. It's not on the way to anything."
        learn: flood
      market:
        also: [herself, her stall, turnips, trade]
        text: '"I used to look forward to it. It got me out of the house."'
      provost:
        also: [Honor Ambry, Edwin's wife]
        text: '"Used to shout at that man in the street, she did. Now she holds his umbrella."'
      speech:
        also: [Mr Thrale, the melting, the tongue]
        text: '"Permanent," she says. "It''s a lovely thought." She has squeezed a turnip out of shape.'
    told:
      sundries: '"I never heard that," she says, "and I''ll thank you to tell me it again slower."'
      wages: '"Hush," she says. "He''ll think we''re counting."'
  hobs_below:
    name: the Hobs
    also: [Hob, Lesser Hob, the foremen, the brothers]
    pronoun: they
    look: Two hats, one a good deal nearer than the other.
    greeting: It would be the end of the roofs as a secret. You listen instead.
    replies:
      other: You mouth it at the tops of their hats. It is safest so.
    shrugs:
      - You keep it to yourself. Below, the chewing goes on.
      - They cannot answer without knowing you are there, which seems a high price.
    topics:
      friday:
        also: [fish, tomorrow]
        text: You need only listen. "And then what?" "Saturday." "What, straight after?"
      tongue:
        also: [the clapper, the furnace, the stoker]
        text: You need only listen. "Tied to his ankle," Hob is saying. "My idea. Nobody'd think to undo a knot."
      thrale:
        also: [the master, supper, the counting house]
        text: You need only listen. "What's he keep an old coat for?" "It's not for us to wonder. Eat your egg."
  stoker:
    name: the stoker
    also: [the sleeper, the sleeping man, the furnaceman]
    pronoun: he
    look: Black to the eyebrows and folded into the barrow like washing. The chain is tied to his ankle with a bow.
    greeting: '"Five more minutes, Mother," says the stoker. He seems able to talk without waking, if you keep it low.'
    replies:
      other: '"And you, mother," says the stoker, and turns over.'
    shrugs:
      - '"Mm," says the stoker. "With gravy."'
      - He snores, on a rising note, as if asking you the same.
    topics:
      sunday:
        also: [his dream, what are you dreaming]
        text: '"Clean shirt," he murmurs. "Nothing to do. Bit dull, really." A tear runs into the soot.'
      clapper:
        also: [the melting, sunrise, the bell]
        text: '"Hot end''s the bottom," he mumbles. "Use the sacking."'
      way out:
        also: [the exit, how do I get out, the carts]
        text: '"Carts is quiet. Flume''s quick." He chuckles. "Poor old Perkins."'
  harbourmaster:
    name: the harbourmaster
    also: [the harbour master, the man at the window, the sleeper]
    pronoun: he
    look: A nightcap, seen through a blind. It rises and falls.
    greeting: Waking him is the one thing that you are here not to do.
    replies:
      other: You mouth it at the blind. The nightcap rises and falls.
    shrugs:
      - You ask it very softly, and are glad to get no answer.
      - The snoring catches, and everybody stops breathing until it goes on.
    topics:
      chain:
        also: [the harbour chain, the windlass, lowering the chain]
        text: A card in his window answers for him. CHAIN LOWERED FRIDAYS.
      tide:
        also: [the ebb, the sea, the weather]
        text: He has chalked it on a board, every tide for nine years, under the one date. It is just on the ebb.
      himself:
        also: [who are you, his sleep]
        text: '"Very light sleeper," breathes Edwin. "He complained once about an eel."'
  crowd:
    name: the townspeople
    also: [the crowd, the town, the people, the woman in curlers]
    pronoun: they
    look: Two thousand nightshirts. A woman in curlers has been pushed to the front, and seems to be speaking for them.
    greeting: '"We''re not here," says the woman in curlers. "We''ve just come out for some air. You could ask what we think, only we''d rather you didn''t."'
    replies:
      other: It is passed back through the square, and arrives at the far side as something about eels.
    shrugs:
      - They look at one another, and it goes all the way to the back.
      - '"It''s not for us to say," says the woman in curlers. There is a murmur of relief.'
    topics:
      edwin:
        also: [Edwin Ambry, the hanging]
        text:
          - if: fate == "hang"
            text: '"We swore," she says. "You can''t unswear. But you can be too slow to stop somebody."'
          - if: fate == "cleared"
            text: '"They''re saying the Provost''s been seen without her chain. Nobody likes to think what it means."'
          - if: fate == "fled"
            text: '"Somebody''s seen a boat," she says. "We''ve all agreed it was a swan."'
      friday:
        also: [the bell, midnight, what do you want, will you help]
        text: '"I''ve a tooth that''s to come out Friday," she says. "I never thought I''d long for it. Nobody''s ever asked us, you know. Not out loud."'
      thrale:
        also: [Gideon Thrale, wages, pay day]
        text: '"He went up five minutes ago, with his cane. He said to go home. We said we would in a minute."'
      way in:
        also: [the door, how do I get up, what should I do]
        text: '"I couldn''t tell you to try the scaffolding," she says. "Round the north side."'
    told:
      order: It goes back through them like wind through barley. "We'd need to hear that from her," says the woman at last. "She built the wall."
      twenty_four: Half of them brighten. The other half look at their wage slips.
      wages: '"We know," says the woman. "We''ve been not mentioning it as hard as we can."'
    shown:
      tongue: A sigh goes up. Several of the men take off their nightcaps.
      note: '"I haven''t my glasses," says the woman quickly. Nor, it appears, has anyone.'
  watch:
    name: the watch
    also: [the watchmen, the guards, the constables, the six men]
    pronoun: they
    look: Six men in five helmets, propped together like a stook.
    greeting: '"Nobody''s to go in," says the end one. "Sorry. You can ask about the orders, if you like. We''ve all had a look at them."'
    replies:
      other: The watch take it between them, and it does not go far.
    shrugs:
      - '"You''d have to ask the sergeant," they say, raggedly.'
      - The question is passed along the line, and drops off the end.
    topics:
      orders:
        also: [their duty, why are you here]
        text: '"Admit nobody by the door. It doesn''t say about the outside of the building. We did notice that."'
      pay:
        also: [wages, pay day]
        text: '"Fridays," says the end one. "So we shan''t be trying all that hard, if anyone was to run at us."'
      sergeant:
        also: [Pask, the wedding]
        text: '"We''re the guard of honour, Saturday. We''ve got it very good."'
    shown:
      tongue: They look at it, and then at how far they would have to move to be out of its way.
  landlord:
    name: the landlord
    also: [the innkeeper, the barman, the publican]
    pronoun: he
    look: A damp man with a ladle, who has stopped meeting people's eyes.
    greeting: '"It''s tripe," he says. "Was there anything else? Rooms, the gentleman, the menu?"'
    replies:
      other: '"That''s very good of you," says the landlord. "It''s still tripe."'
      insult: '"I know," says the landlord. "I have to eat it too."'
    shrugs:
      - '"There''s tripe," the landlord offers.'
      - He wipes the same piece of counter until you have finished.
    topics:
      menu:
        also: [food, is there anything else, fish]
        text: '"Friday''s fish, Saturday''s a chop, Sunday there''s a joint." He recites it like a lost love.'
      rooms:
        also: [a bed, staying the night, the inn]
        text: '"One night? I''d think carefully. That''s what he said."'
      guest:
        also: [the gentleman, the hangman]
        text: '"Never a cross word. He did my runner beans. I couldn''t eat them, somehow."'
      himself:
        also: [who are you, business, closing time]
        text: '"We close at midnight," he says, and his chin trembles.'
  child:
    name: the child at the window
    also: [the child, the boy, the girl]
    pronoun: they
    look: A long face over a nightshirt with ducks on it, already some way behind you.
    greeting: '"Hello!" you shout. "Mind the," shouts the child.'
    replies:
      other: The child waves, and is carried off behind you with the rest of the street.
    shrugs:
      - The answer is lost in the brine.
      - Something is called after you. It ends in "eels".
    topics:
      wheel:
        also: [what is ahead, the paddles, the end of the flume]
        text: '"Everybody goes round once!" comes faintly back.'
      way off:
        also: [how do I get off, help, what should I do]
        text: '"Sacks!" comes faintly back. "Or the washing!"'
      age:
        also: [who are you, how old are you]
        text: '"Five!" it calls, in a voice that is breaking.'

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
    people: [dilly]
    things:
      letter:
        name: the letter
        also: [Dilly's letter, the envelope]
        look: '"Dear Sir or Madam, Please come and make it Friday. I can pay." The spelling is perfect. She has had time to check it.'
        take: You have it already. It has been in your pocket for sixty miles, sounding reasonable.
        use:
          also: [read the letter, reread the letter]
          text: You go through it again. It says nothing whatever about why it is Thursday.
      pipe:
        name: Dilly's pipe
        also: [the tobacco]
        look: A man's pipe, too old for her, with a mended stem.
        take: '"Get your own," says Dilly. "They''ll sell you one. You look over ten."'
        use:
          also: [smoke the pipe, have a puff]
          text: She lets you try it. It appears to be burning eel.
      causeway:
        name: the causeway
        also: [the road, the marsh, the mud]
        look: A mile of wet stones with the marsh on either hand. The grass has grown over the outward side.
      milestone:
        name: the milestone
        also: [the stone, the sign]
        look: GREAT ULLAGE ¼. The top has been polished by somebody sitting on it and looking up the road.
        take: It is the only thing here that tells anyone how far there is to go. Leave it.
        use:
          also: [sit on the milestone]
          text: It is still warm. She has been here since school.
      satchel:
        name: her satchel
        also: [the school bag, the pinafore, the exercise book]
        look: It holds a tobacco tin and an exercise book, in which every page has the same date, ruled under harder and harder.
        take: '"That''s got my homework in," says Dilly. "It''s due tomorrow."'
      wall:
        name: the sea wall
        also: [the wall, the sea]
        look: New, for a wall, and far better than the town deserves. Somebody meant it.
      tower:
        name: the bell tower
        also: [the tower, the chimneys, the clock]
        look: Flint, with a clock. Even from here you can see that the hands are not doing anything.
    topics:
      friday: '"There''s a man to be hanged on it," says Dilly. "I may have left that out of the letter."'
      bell: '"Old Patience. She''s been rung every midnight for three hundred years, bar the last nine."'
      tongue: '"The clapper. The Provost took it out, and Mr Thrale at the saltworks is kindly minding it."'
      dilly: Eighteen, by any calendar but this one. The school pinafore has been let out with sailcloth.
      town: Great Ullage lies behind its sea wall like something left in a saucer. One tower, many chimneys.
    choices:
      promise:
        text: Promise her Friday, whatever it takes
        also: [I promise, agree to ring the bell, take the job, say yes, I will help you]
        then:
          text: '"People here don''t promise," she says. "There''s no when to do it in." She looks pleased.'
          set: {promised: true}
          goto: gate
      look:
        text: Say you will hear all sides first
        also: [make no promises, I will think about it, reserve judgement, go into town]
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
    people: [pask]
    things:
      carnation:
        name: the carnation
        also: [the buttonhole, the flower, the wisp]
        take: His hand covers it. "That's for Saturday," he says.
        use:
          also: [smell the carnation, sniff the flower]
          text: It smells of sergeant.
      calendars:
        name: the crate of calendars
        also: [the crate, the almanacs, the diaries]
        take: '"Evidence," says Pask. "They come up before the bench on Monday."'
        use:
          also: [read a calendar, leaf through the calendars, check the date]
          text: One Saturday has been ringed in every year, in pencil, with "L.F., 2 o'clock" and a small drawing of a cake. "My wedding," says Pask. "Miss Finch. Put it back, please."
          learn: wedding
      gate:
        name: the Marsh Gate
        also: [the gate, the arch, the gateway]
        look: A brick arch, with a hollow worn in one side of it at the height of a sergeant's shoulder.
        use:
          also: [open the gate, knock on the gate]
          text: It is open. It is Pask that is shut.
      grating:
        name: the grating
        also: [the bars, the missing bar, the grille]
        look: Five bars and a gap. The gap has been reported, and a man is coming on Friday.
        take: The rest of the bars are sound. The gap is the only part that is any use, and it won't come off.
      notice:
        name: the notice
        also: [the sign, the regulations]
        look: 'NO DATES, PLANS OR PERISHABLES. BY ORDER. Under it is a smaller one: THE SERGEANT IS NOT ASLEEP.'
        take: It has been painted over so often that it is part of the gate.
    topics:
      pask: '"Can''t complain," he says. "Complaints are heard on Mondays."'
      carnation: '"Getting married Saturday. Miss Finch, at the bakery." His open eye softens. "It''s all been rather a rush."'
      calendars: Nine years of them. The top one has been thumbed soft at all the Saturdays.
      drain: Dark, and about your width. It runs toward the market place.
    choices:
      talk:
        text: Tell him the truth, and ask if he would not like to sit down
        also: [be honest with him, say I have come to ring the bell, persuade the sergeant, offer him a seat]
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
        also: [sneak past him, crawl into the drain, squeeze through the grating]
        check: {skill: Stealth, stat: agility, vs: {who: pask, skill: Vigilance}}
        success: {text: The left eye closes before the right has quite opened. You are gone in the gap., goto: drain}
        failure: {text: You picked the wrong side. He draws you out by the ankle., goto: lockup}
      barge:
        text: Walk through him
        also: [shove past him, knock him down, force my way in]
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
      saturday:
        text: Tell him that you have come to see about his Saturday
        unlisted: true
        also: [promise him his wedding, offer to get him to the church, say I can make it Saturday]
        if: knows("wedding")
        check: {skill: Persuasion, stat: charisma, modifier: 10}
        success:
          text: He looks down at the carnation. "Visiting an aunt," he says hoarsely, and writes it in the book. "Don't be long."
          set: {pask_friend: true}
          goto: market
        failure: {text: '"That''s a plan for the future," he says, in tears, and arrests you for bringing it in.', goto: lockup}
    improvise:
      goal: get past the sergeant
      success: {text: "You are in. Pask, on reflection, decides that he dreamed it.", goto: market}
      failure: {text: '"That''s a new one," says Pask gratefully, and arrests you.', goto: lockup}

  drain:
    title: Under the market
    on_enter: {learn: [sundries]}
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
    people: [glossy, resoled]
    things:
      rat:
        name: the rat
        also: [the rodent, the animal]
        take: You have no hand free, and it has all its teeth free.
        use:
          also: [stroke the rat, pet the rat, shoo the rat]
          text: It takes this as encouragement.
      grating:
        name: the grating
        also: [the grille, the bars, the daylight]
        look: Iron, and a foot above your nose. Between the bars are strips of sky, hem and waistcoat.
        use:
          also: [push the grating, lift the grating, open the grating]
          text: The whole government of the town is standing on it.
      drain:
        name: the drain
        also: [the tunnel, the water, the sewer]
        look: Brick, and beautifully kept. Someone has painted DRAIN on it, some years ago, on the inside.
    topics:
      provost: From here, a darned hem and a way of standing as if carrying two full pails.
      thrale: Gideon Thrale, of the saltworks. You can see your face in his toecaps, so you move it.
      note: Whatever it says, the resoled shoes took a step back at the word.
      rat: It has reached the knee and shows every sign of going on.
    choices:
      still:
        text: Keep perfectly still until they go
        also: [stay still, keep listening, eavesdrop, put up with the rat]
        check: {stat: physical}
        success:
          text: >
            The rat crosses you like a bridge. "'Open it now,'" quote the glossy
            shoes. "In your own hand. And he told the judge that nobody ordered
            him." They part. You crawl on toward a smell of mud.
          set: {knows: true}
          learn: order
          goto: eel_street
        failure:
          text: It bites. You scream inwardly, which takes more out of you, and crawl on toward a smell of mud.
          harm: 1
          goto: eel_street
      back:
        text: Ease away and find another grating
        also: [crawl away, back off, find another way out]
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
    people: [fossick, turnkey]
    things:
      curtains:
        name: the curtains
        also: [the window, the knitting]
        take: '"I''d rather you didn''t," says Fossick. "I''m still attached to the left one."'
        use:
          also: [draw the curtains, open the curtains, look out of the window]
          text: They run very nicely. There is no window behind them, but he has left room for one.
      door:
        name: the door
        also: [the oak door, the lock]
        look: Four inches of oak, with a lock like a family Bible. All the strength is on the side away from the hinges.
        use:
          also: [open the door, try the door, knock on the door]
          text: '"Morning," says the turnkey, meaning when.'
      bench:
        name: the bench
        also: [the seat, the bed]
        look: One end has been worn to the exact shape of Fossick. The other is for visitors.
        take: It is bolted down, and he has just polished it.
        use:
          also: [sit on the bench, lie down, wait for morning]
          text: You sit. It is surprisingly comfortable, and you get up again quickly.
      newspaper:
        name: the newspaper
        also: [the paper]
        look: The Ullage Intelligencer, for Thursday. The headline is HIGH TIDE EXPECTED.
        take: '"After me," says the turnkey.'
        use:
          also: [read the newspaper]
          text: You manage a little through the bars. There is to be a whist drive.
      keys:
        name: the ring of keys
        also: [the keys, the key]
        look: On the turnkey's belt, on the side away from you. There are twelve, for the look of it.
        take: You are short by the length of one arm.
      beard:
        name: Fossick's beard
        also: [the beard]
        look: Brown at the tip and grey at the chin. You can tell the hard winters.
    topics:
      fossick: '"I told my wife I''d be back tomorrow," he says, "and I''ve never lied to her yet."'
      hinges: Mostly rust, held together by habit.
      turnkey: He has got to the shipping news, and is hoping that it comes out differently.
      curtains: Knitted from his own beard. You wish you had not asked.
    choices:
      law:
        text: Point out that you cannot be held overnight where there is no overnight
        also: [argue the law, say there is no overnight, demand to be released]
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
        also: [break down the door, force the door, kick the hinges]
        check: {skill: Forcing Doors, stat: physical}
        success: {text: The door lies down in the street. Fossick props it up again behind you., goto: market}
        failure: {text: The door goes on the fifth try. Your shoulder went on the third., harm: 1, goto: market}
      sing:
        text: Get Fossick singing, and join in
        unlisted: true
        also: [sing, sing a song with Fossick, sing until they throw me out]
        check: {skill: Singing, stat: charisma}
        success: {text: 'At the ninth verse the turnkey puts you out in the street. Fossick stays, to finish.', goto: market}
        failure:
          text: The turnkey throws the keys, and keeps his aim. Dilly bails you an hour later with her birthday money.
          harm: 1
          goto: market
    improvise:
      goal: get out of the lock-up
      success: {text: '"Mind how you go," says Fossick, and straightens the curtains.', goto: market}
      failure:
        text: It goes painfully wrong. Dilly bails you an hour later with her birthday money.
        harm: 1
        goto: market

  market:
    title: Market day
    on_enter: {learn: [hanging, wages]}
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
    people: [thrale, honor, hob, lesser_hob, seller]
    things:
      slate:
        name: the slate
        also: [the barn, the accounts]
        take: It has a roof on.
        use:
          also: [read the slate, add up the slate]
          text: Every name in town is there. The Provost owes for one pair of soles, and a great deal of chalk.
      cross:
        name: the market cross
        also: [the cross, the steps]
        look: 'A stump of old stone with a new brass plate: ON THIS SPOT THE TOWN SWORE. PLATE GIVEN BY G. THRALE. The second line is larger.'
        use:
          also: [climb the steps, get up on the cross]
          text: Lesser Hob is on the step that you would need, and the two on either side.
      stalls:
        name: the stalls
        also: [the market, the goods, the eels]
        look: Eels, string, salt and turnips. The trestles have not been taken down for so long that one of them is in leaf.
        use:
          also: [buy something, go shopping, pay with money]
          text: You show a coin. A small crowd gathers, and somebody lifts up a child to see it. Nobody has change.
      turnips:
        name: the turnips
        also: [a turnip, the vegetables]
        look: Hard, purple and about the size of a fist. People keep weighing them in their hands.
        take: '"Name?" says the seller, reaching for the chalk. You put it back.'
        use:
          also: [eat a turnip]
          text: It would go on the slate, and you would belong here.
      pump:
        name: the pump
        also: [the water pump]
        look: Cast iron, and rather under six feet high. Smoke is rising from behind it.
        use:
          also: [work the pump, drink from the pump]
          text: The water is slightly salt. So is everything.
    topics:
      thrale: He has the glow of a man who is doing good and has seen the figures.
      provost: Honor Ambry built the sea wall, and looks as if she had done it by hand. She flinches at "permanent".
      edwin: '"Kept the sluice, the night of the flood," says a turnip seller. "Saved the town. Most of the town."'
      foremen: Hob is five feet tall. Lesser Hob, his younger brother, is what Hob is standing in the shade of.
      slate: It began as one slate. It is now the side of a barn.
    choices:
      heckle:
        text: Ask him loudly what nine years' wages comes to
        also: [heckle Thrale, shout about the wages, interrupt the speech]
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
        also: [find Dilly, slip away quietly, leave the market]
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
    on_enter: {learn: [hanging, flood]}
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
    people: [dilly]
    things:
      house:
        name: number six
        also: [the house, Dilly's house, her home]
        use:
          also: [go into number six, go inside, open the door]
          text: You get as far as the step. "We wipe our feet," says Dilly, not moving. You find that you would rather not.
      line:
        name: the brown line
        also: [the water mark, the tide mark, the flood line]
        look: Dead level, from one end of the street to the other. Dilly could just touch it now.
        use:
          also: [touch the line]
          text: It is only a stain. It comes off on nothing.
      table:
        name: the table
        also: [the tea table, the plates, the chair]
        look: One plate, one cup, and a chair pushed back, not very far.
        take: '"Leave it," says Dilly. "He hadn''t finished."'
      teapot:
        name: the teapot
        also: [the sea lavender, the lavender, the flowers]
        look: Brown, with a chipped spout. The lavender is doing well. Somebody waters it.
        take: '"That''s ours," says Dilly.'
      houses:
        name: the houses
        also: [the street, the roofs, the doors, the ruins]
        look: Twelve of them, open to the sky. At number two there is a row of three coat pegs, set low.
      traps:
        name: the eel traps
        also: [the traps, the baskets]
        look: Stacked by the wall of number six, each with a ticket. They were promised for Friday.
        take: They belong to customers.
    topics:
      father: '"He mended eel traps. He''d got me something for my birthday, and wouldn''t say what. It''s with his things. Not till Friday."'
      edwin: '"He taught me to swim," says Dilly. "I don''t want him dead. I want somebody to stand up and say why."'
      house: A table, still laid. Sea lavender is growing out of the teapot.
      sluice_house: A brick hut on the wall, shut up since the trial. "Nobody looked. He pleaded guilty so fast."
      ringer: '"Nan Tolliver, at the almshouse. Knows the charter backwards. She''ll want to see your hands."'
    choices:
      sluice:
        text: Go and see the sluice-house
        also: [go to the sluice, visit the hut on the wall, see where it happened]
        then: {goto: sluice_house}
      ringer:
        text: Call on the old bell-ringer
        also: [visit Nan Tolliver, go to the almshouse, see the ringer]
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
    people: [dilly]
    things:
      orders:
        name: the orders
        also: [the written orders, the papers, the slips]
        look:
          text: You go through them. Every turn of that wheel in twenty years has its slip, numbered and signed by the Provost of the day. He has signed for 4,112. The slips stop at 4,111.
          learn: missing_order
        take: They are in order. You have not the heart.
        use:
          also: [read the orders, count the orders]
          text: '"Open two turns." "Close." "You may have Christmas." He did nothing without one, and the last he was sent is not here.'
          learn: missing_order
      spike:
        name: the spike
        take: It is screwed to the wall, by permission.
      logbook:
        name: the logbook
        also: [the log, the book, the diary]
        take: The spine comes away in a wet string. Whatever it has to say, it will have to say here.
        use:
          also: [read the logbook, open the logbook]
          text: '"Wed. Oiled wheel, by order. Thurs. Wind rising. Awaiting order." Then the stub of a page. In twenty years he never did a thing unbidden, and whatever came next has been removed.'
          learn: missing_order
      wheel:
        name: the great wheel
        also: [the wheel, the sluice]
        take: It is four feet across and attached to the sea.
        use:
          also: [turn the wheel, open the sluice]
          text: You put a hand on it, and see Dilly's back through the door. You have no written order.
      can:
        name: the oil can
        also: [the oil, the hook]
        look: Full. Underneath it says BOTTOM.
        take: You lift it, and the hook says OIL CAN at you until you put it back.
        use:
          also: [oil the wheel]
          text: You give the wheel a drop. It seems the least that anyone could do.
      desk:
        name: the desk
        also: [the drawer, the ruler, the labels]
        look: Pen, ink, ruler, and a box of blank labels, labelled. A shred of paper is caught under the ruler's edge. He was in no hurry, even then.
        use:
          also: [open the drawer, search the desk]
          text: It contains a sandwich tin and a list of the contents of the drawer.
      stove:
        name: the stove
        also: [the soot, the lamp, the chimney]
        look: Cold, with plenty of fine soot in the pipe. No paper has been burned in it.
      peg:
        name: the coat peg
        also: [the peg]
        look: It says COAT. There is no coat.
      window:
        name: the window
        use:
          also: [open the window]
          text: It has been painted shut, from the inside, since that night. There is no order for it.
    topics:
      logbook: He pressed hard when he wrote. The page under the missing one is full of faint dents.
      wheel: Forty turns to open. He had time to think on every one.
      spike: The top order is dated Wednesday. The orders are numbered, and the next number is missing.
      window: It looks straight down Eel Street. He would have seen the lamps go out.
    choices:
      dents:
        text: Rub soot over the dents in the logbook
        also: [take a rubbing, read the dents, shade the page with soot, find out what the torn page said]
        check: {skill: Searching, stat: intellect, difficulty: easy}
        success:
          text: >
            White letters rise out of the black. "11.40. Opened, by written order
            of the Provost. Order placed in coat." You wipe the page clean before
            you go out. Dilly takes you to the inn.
          set: {knows: true}
          learn: order
          goto: inn
        failure: {text: The damp page comes apart under your thumb. Dilly takes you to the inn., goto: inn}
      reason:
        text: Work out who could have signed the missing order
        unlisted: true
        also: [deduce who gave the order, compare the signatures, think about the missing order]
        if: knows("missing_order")
        check: {skill: Law, stat: intellect, difficulty: easy}
        success:
          text: >
            Only a Provost can order the sluice, and there is only one person for whom
            Edwin would spoil a set. His wife gave the order. You straighten the spike,
            and Dilly takes you to the inn.
          set: {knows: true}
          learn: order
          goto: inn
        failure: {text: 'You lose your place among the Wednesdays, and the light goes. Dilly takes you to the inn.', goto: inn}
    improvise:
      goal: learn what happened that night
      stats: [intellect, agility]
      success:
        text: >
          It comes together. There was a written order that night, and only one
          person could have signed it: the Provost, his wife. You say nothing yet,
          and Dilly takes you to the inn.
        set: {knows: true}
        learn: order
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
    people: [nan]
    things:
      charter:
        name: the charter
        also: [the frame, the parchment]
        take: '"THAT''S MY READING," says Nan.'
      rope:
        name: the bell rope
        also: [the rope, the end of the rope]
        take: You have the end of it already. She is watching what you do next.
      sack:
        name: the sack of sand
        also: [the sack, the sand, the sandbag]
        look: A hundredweight, with PATIENCE stitched on it. It has worn a dent in the floor and another in the ceiling.
        take: It is tied to the rope, the rope is tied to the bed, and Nan is in the bed.
      bed:
        name: the bed
        also: [the bedpost]
        look: Iron, and lashed to the floor. One post has been pulled a good way out of true.
        use:
          also: [sit on the bed]
          text: '"NOT ON MY FEET."'
      medicine:
        name: the medicine
        also: [the bottles, the bottle]
        look: A row of bottles, all full. The label says to take one spoonful on Friday, if spared.
        take: She is using them to keep count.
        use:
          also: [drink the medicine]
          text: It would be a pity to start on it. It has done her so much good.
    topics:
      nan: '"I offered to tell the Provost. She said, later. They all say later."'
      charter: 'It hangs over the bed. "The Day shall end at the Twelfth Stroke, and the next Day likewise." There is a good deal more.'
      rope: '"Don''t haul. Let her fall, and be there when she gets back. Same as marriage."'
      bell: '"Two tons, and sulks. The tongue hangs on a pin. Don''t drop it, there''s ninety feet under you."'
    choices:
      pull:
        text: Show her how you pull
        also: [pull the rope, ring the practice bell, show her my hands]
        check: {skill: Bell Ringing, stat: physical, modifier: 10}
        success:
          text: >
            "You'll do. Now: twelve strokes ends a day. Where's it say how long a
            day is? Ring twenty-four, and Friday's gone before the hangman has his
            boots on." She sniffs. "Pay day goes with it, mind." Dilly walks you
            to the inn, thinking.
          set: {twice: true}
          learn: twenty_four
          goto: inn
        failure:
          text: The sack comes down and you go up. "MILKMAID," says Nan. Dilly helps you to the inn.
          harm: 1
          goto: inn
      charter:
        text: Read the charter for yourself
        also: [study the charter, look for a loophole in the charter, read the small print]
        check: {skill: Law, stat: intellect}
        success:
          text: >
            Twelve strokes end a day, and nothing says how long a day must be.
            Ring twenty-four, and Friday would be over in a minute: no hanging,
            and no pay day either. "SPOILSPORT," says Nan. You leave for the inn.
          set: {twice: true}
          learn: twenty_four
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
        learn: twenty_four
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
    people: [lisle, landlord]
    things:
      tripe:
        name: the tripe
        also: [the food, the dinner]
        take: Nobody would stop you. That is what gives you pause.
        use:
          also: [eat the tripe, order supper, taste the tripe]
          text: It is like eating a wet bathing cap, with onions. "One comes to rely on it," says Lisle.
      draughts:
        name: the draughtboard
        also: [the board, the draughts, the pieces]
        take: '"I shall want that this evening," says Lisle. "It may be rather an important game."'
        use:
          also: [play draughts, have a game with Lisle]
          text: You play a short game. He apologises for each man as he takes it, and makes sure that it is quick.
      tray:
        name: the supper tray
        also: [the tray, the supper, the pudding]
        look: Chop, peas, pudding and a sweet pea in an egg cup. A last supper may be anything the prisoner likes, so it is the one meal in town that is not tripe.
      garden:
        name: the garden
        also: [the sweet peas, the flowers, the canes]
        look: Through the window, rows of sweet peas, each held to its cane by a small, perfect, sliding knot.
        take: '"Take some when you go," says Lisle. "They don''t last, once they''re down."'
      warrant:
        name: the warrant
        also: [the death warrant, the paper]
        take: '"It would only come back," says Lisle.'
        use:
          also: [read the warrant]
          text: He holds it for you. Edwin Ambry, Friday, at dawn; void if another shall own the deed in person, or the prisoner be not found. The last part has been underlined in green gardening pencil.
          learn: warrant
      beer:
        name: the beer
        also: [the bar, the ale, a drink]
        look: One barrel, marked MILD. Last orders have not been called for nine years.
        use:
          also: [have a drink, order a pint, drink the beer]
          text: You have a half. It goes on Thrale's slate, and tastes of it.
    topics:
      warrant: '"Friday, at dawn, and no other day. It fails if someone else owns to the deed, in person. Or if I can''t find him. I shouldn''t look very hard."'
      lisle: '"I grow sweet peas," he says. "I''m told I tie them up beautifully."'
      edwin: '"He is the only guilty man I ever met who had to stop and remember the details."'
      tripe: The landlord has four hundred ways of doing it, and they are all the same.
      draughts: '"He leads by sixteen hundred games to fifteen hundred. I don''t like to take his men."'
    choices:
      lose:
        text: Ask whether he could not simply lose the warrant
        also: [tell him to lose the warrant, ask him to tear up the warrant, can you not mislay it]
        once: true
        then:
          text: >
            "I have lost it four times. Edwin finds it." He sighs. "It fails if
            someone else owns to the deed, or if there is nobody in the cell. I
            mention that as a point of professional interest."
          learn: warrant
      tray:
        text: Offer to carry the tray
        also: [take the tray, go to the gaol, visit Edwin, deliver the supper]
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
    people: [edwin]
    things:
      picture:
        name: the picture
        also: [the cutting, the boat, the fishing boat]
        take: '"Not that," says Edwin, much too fast. "Have the spoon."'
        use:
          also: [look behind the picture, turn the picture over]
          text: On the back he has copied out the times of high water, for years ahead. They are not the notes of a man who is ready. He wants to live, and go to sea.
          learn: boat
      door:
        name: the cell door
        also: [the door, the lock]
        use:
          also: [open the door, lock the door, try the door]
          text: It swings at a touch. Edwin gets up and closes it. "There's a draught," he says.
      bed:
        name: the bed
        also: [the blanket, the pillow]
        look: Made so tightly that it hums. The pillow says PILLOW, and is damp.
        use:
          also: [sit on the bed, look under the bed]
          text: You do, and he waits until you have finished, and makes it again.
      supper:
        name: the last supper
        also: [the tray, the supper, the chop, the pudding]
        look: He has arranged the peas in fives. He has not eaten any yet.
        take: It is a man's last supper. It very well may be.
        use:
          also: [eat the supper, taste the pudding]
          text: '"Perhaps afterwards," says Edwin. "If we''ve come to an understanding."'
      cutlery:
        name: the knife and fork
        also: [the knife, the fork, the spoon, the salt]
        look: Exactly parallel. He has just checked.
        take: '"They''re counted," says Edwin. "I count them."'
      labels:
        name: the labels
        also: [the label]
        look: WALL, WALL, WALL, WALL, WINDOW. On the beam overhead there is one that he has turned face in.
        take: He would only have to do it again.
    topics:
      honor: '"She comes at six and we talk about the wall. It''s a wonderful wall. Nobody else could have got it built."'
      papers: '"Any papers. Thrale bought my old coat, and I''m careless about pockets." He has never been careless in his life.'
      door: It is not locked. "I gave my word," says Edwin. "And where would I say I was going?"
      dilly: '"Is she still dropping her left arm in the crawl?" He has to stop and do something with the salt.'
      picture: A fishing boat, cut from a newspaper. It is the only thing in the cell without a label.
    choices:
      swear:
        text: Swear to leave the Provost out of it
        also: [I swear, promise to burn the papers, give him my word]
        then:
          text: He shakes your hand, and gives you his pudding. By the time you leave it is dark.
          heal: 1
          set: {swore: true}
          goto: saltworks
      press:
        text: Ask him who really gave the order
        also: [who gave the order, ask who he is protecting, press him for the truth]
        if: not knows
        check: {skill: Persuasion, stat: charisma, difficulty: difficult}
        success:
          text: >
            "She had ten minutes and two thousand people," he whispers. "And then
            there was the wall to build. It was my idea. Please." You go out into
            the dark, knowing.
          set: {knows: true}
          learn: order
          goto: saltworks
        failure: {text: '"I opened the sluice, nobody told me to," he says, word for word. You go out into the dark.', goto: saltworks}
      refuse:
        text: Tell him you will swear to nothing
        also: [refuse to swear, say no, leave the cell]
        then: {text: '"No," he says. "Well. Thank you for the tray." Outside, it has got dark.', goto: saltworks}
    improvise:
      goal: get the truth out of Edwin
      if: not knows
      difficulty: difficult
      success:
        text: It is out before he can stop it. The order was Honor's, in writing. You leave him staring at his supper.
        set: {knows: true}
        learn: order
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
    people: [dilly]
    things:
      works:
        name: the saltworks
        also: [the works, the buildings, the chimneys, the steam]
        look: Four acres of shed, all breathing. Over the gate it says THRALE, and under that, in fresher paint, FOR EVER.
      furnace:
        name: the furnace house
        also: [the furnace, the glow]
        look: A red glow at the very back, with no door on this side.
      office:
        name: the counting house
        also: [the office, the skylight]
        look: The only part with curtains. There is one skylight, and it is ajar.
      boiling:
        name: the boiling house
        also: [the pans]
        look: A long shed with the doors open for air. Shapes go to and fro in the steam, not talking.
      door:
        name: the front door
        also: [the door, Thrale's house, the knocker]
        look: Green, with a knocker in the shape of a helping hand. There is a smell from behind it that you could swear was fish.
      yard:
        name: the yard
        also: [the gate, the lantern]
        look: Salt heaps, barrels, and two shadows, one of which goes on for some time.
      butt:
        name: the water butt
        also: [the gutter, the drainpipe]
        look: It stands under the lowest gutter, like the first step of a staircase.
        take: It is full.
      moon:
        name: the moon
        also: [the sky]
        look: Nearly full. It has gone on keeping months, and the town thinks it rather tactless.
    topics:
      roofs: A quarter of a mile of slates, white with salt. The counting house has a skylight.
      hobs: '"Go for the big one first," says Dilly. "He''s never been hit, so he''s had no practice."'
      night_shift: '"Bet Harkaway leads them. She was at school with me. Well, everyone was."'
      founder: '"Sent for to do the melting. He''s stuck at the gate; he had an appointment book on him."'
    choices:
      roofs:
        text: Go over the roofs
        also: [climb the roof, climb the water butt, make for the skylight]
        then: {goto: roofs}
      shift:
        text: Try the night shift
        also: [go to the boiling house, find Bet Harkaway, talk to the salters]
        then: {goto: boiling_house}
      supper:
        text: Knock at the front door as the bell-founder
        also: [pose as the bell-founder, go to supper with Thrale, knock on the door]
        then: {goto: supper}
      yard:
        text: Walk into the yard and have it out with the Hobs
        also: [confront the Hobs, go through the yard, take on the foremen]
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
    people: [hobs_below]
    things:
      pipe:
        name: the iron pipe
        also: [the pipe]
        take: It is the only bridge there is.
      brackets:
        name: the brackets
        also: [the bracket]
        look: A dozen, an arm's length apart, and all furred white. Most of them must have iron inside.
      slates:
        name: the slates
        also: [the roof, a slate, the salt, the tiles]
        look: Each is held on by the next, and the last by salt.
        take: You ease one an inch, and forty others stir in their sleep. You ease it back.
      vents:
        name: the vents
        also: [the vent]
        look: They gurgle, then hiss, then blow. You could set a watch by them, if watches were allowed.
      skylight:
        name: the skylight
        also: [the counting house, the window]
        look: Twenty feet off, and propped open with a ledger.
      pie:
        name: the pie
        look: Veal and ham, from above. There is an egg in it.
        take: It is fifteen feet down and closely attended.
    topics:
      pipe: As wide as your foot, and warm. It has a row of brackets underneath.
      steam: Each cloud hides the pipe for a slow count of twelve.
      hobs: Hob has the crust and Lesser Hob the filling. They have not been paid either, but have not noticed.
      tower: From here you can see the bell tower, its clock stopped at one minute to twelve.
    choices:
      steam:
        text: Cross inside a cloud of steam
        also: [wait for the steam and cross, walk along the pipe, sneak across the pipe]
        check: {skill: Stealth, stat: agility, modifier: 10}
        success: {text: "Ten, eleven, skylight. The cloud goes on without you.", goto: counting_house}
        failure: {text: The steam clears at nine. You and the Hobs regard one another. You climb down., goto: yard}
      hang:
        text: Swing across underneath, by the brackets
        also: [swing along the brackets, go hand over hand, climb under the pipe]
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
    on_enter: {learn: [wages]}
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
    people: [bet]
    things:
      pans:
        name: the salt pans
        also: [the pans, the brine, the salt]
        look: Iron, each the size of a chapel floor. The salt forms on top like a thought, and is raked off.
        take: It is boiling, and it is Thrale's.
        use:
          also: [taste the brine, touch the brine]
          text: You get a finger near it. The finger advises against.
      door:
        name: the counting house door
        also: [the door, the bolt]
        look: At the far end, bolted, with sixty rakes between you and it.
        use:
          also: [open the door, draw the bolt]
          text: Without anyone's seeming to move, there is a rake across your way.
      list:
        name: Bet's list
        also: [the list, the paper]
        look: A corner of it shows above her apron pocket, brown with handling.
        take: '"I''ve put men in the pan for less," says Bet.'
      fire:
        name: the fires
        also: [the fire, the heat]
        look: They were to be drawn on Sunday, for cleaning.
    topics:
      bet: Burn-scarred to the elbow. She has a list of what she will buy, and has never shown it to anyone.
      wages: '"Payable Friday noon. If there was no Friday noon he''d not owe a penny, he''s had a lawyer look."'
      rake: Twelve feet long. Nobody outside the trade has ever cleared a pan with one.
      thrale: '"Sends Edwin a cake every year. Has it carried through the streets."'
    choices:
      argue:
        text: Tell her that nobody should have to buy a man's life every day
        also: [persuade Bet, tell her it is not her debt, ask the salters to join me]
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
        also: [pick up a rake, help with the work, rake a pan]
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
    people: [thrale]
    things:
      sole:
        name: the sole
        also: [the fish, the backbone, the plate]
        take: He moves the plate an inch, without appearing to know that he has.
        use:
          also: [eat the sole, taste the fish]
          text: '"I would offer," says Thrale, "but it''s a prescription." There is tripe on the sideboard for you.'
      portrait:
        name: the portrait
        also: [the painting, the picture]
        take: It is life size, and then some.
        use:
          also: [look behind the portrait]
          text: The artist's bill is tucked in the back. It is marked "Friday".
      curtains:
        name: the curtains
        also: [the window]
        look: Plum velvet, double lined, and pinned together so that the smell shall not get out.
        use:
          also: [open the curtains, draw the curtains]
          text: '"I think not," says Thrale. "It would only upset them."'
      handbell:
        name: the little bell
        also: [the handbell, the bell]
        look: Silver, and by his right hand. It has a tongue in it.
        take: He lays a finger on it. "That one works," he says.
        use:
          also: [ring the little bell]
          text: It would bring the Hobs, and you have not had your soup.
      table:
        name: the table
        also: [the chair, the cloth, the sideboard]
        look: Mahogany, for twenty. One chair is worn.
        use:
          also: [sit down, sit at the table]
          text: You sit. Your chair is two inches lower than his.
    topics:
      sole: '"Medicinal," says Thrale.'
      thrale: He believes that he is a kind man, and has never had to find out.
      portrait: Thrale as Mercy, in oils, staying the hand of Time. Mercy has a watch chain.
      tongue: '"I thought of having it made into a small statue. Nothing showy. Of whom, do you think?"'
    choices:
      bluff:
        text: Talk confidently about flux
        also: [bluff about founding, explain how I would melt it, pretend to be an expert]
        check: {skill: Deception, stat: charisma, modifier: 10}
        success: {text: You invent the word "sprunting". He nods at it. He sends for the port., goto: offer}
        failure: {text: '"Fascinating," says Thrale, and rings a little bell. You are shown to the yard.', goto: yard}
      fee:
        text: Refuse to say a word until you have agreed a fee
        also: [haggle over my fee, demand payment first, name my price]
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
    people: [thrale]
    things:
      port:
        name: the port
        also: [the decanter, the glass, the wine]
        look: Laid down before the flood. It is the only thing in town that has been allowed to get older.
        take: The decanter stays at his end.
        use:
          also: [drink the port, take a sip]
          text: It is very good. You can feel it seeing his side of things.
      purse:
        name: the purse
        also: [the money, the crowns]
        use:
          also: [count the money, open the purse]
          text: Two hundred exactly. He watches you as a man watches his dog make friends.
      books:
        name: the books
        also: [the ledgers, the counting house, the door]
        look: They are next door, through a baize door with one keyhole.
        use:
          also: [open the door, try the door]
          text: Locked. Thrale taps the key.
      sole:
        name: the remains of the sole
        also: [the fish, the sole, the backbone]
        look: A perfect skeleton. He has left nothing on it that could be called owing.
      handbell:
        name: the little bell
        also: [the handbell, the bell]
        look: It has moved nearer his hand since the fish.
        take: It would ring as you lifted it. He has thought of that.
    topics:
      purse: Real money, the first you have seen here. It has been ironed.
      key: He has kept one finger on it. He wants to be asked nicely, by someone who is weakening.
      edwin: '"Ask him if he wants to die. Not if he''s ready. If he wants to."'
      provost: '"The Provost and I understand one another. I keep something of hers."'
    choices:
      weaken:
        text: Pretend to waver, and ask for ten minutes alone with the books
        also: [ask to see the books, pretend to be tempted, play along]
        check: {skill: Deception, stat: charisma, difficulty: easy}
        success: {text: '"Take twenty," says Thrale, who has never known figures to fail.', goto: counting_house}
        failure: {text: '"No," he says sadly, "you''re one of those." Something like a shovel happens.', harm: 1, goto: salt_loft}
      snatch:
        text: Snatch the key and lock him in with his fish
        also: [grab the key, take the key, steal the key and run]
        check: {skill: Sleight of Hand, stat: agility}
        success: {text: "He is too well fed to shout at once, and the curtains are very thick.", goto: counting_house}
        failure: {text: He is quicker than he looks where property is concerned. The Hobs carry you upstairs., goto: salt_loft}
      accept:
        text: Take the purse, leave Edwin alive, and go home (this ends the story)
        also: [accept the bribe, take the money, pocket the purse]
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
    people: [hob, lesser_hob]
    things:
      barrels:
        name: the barrels
        also: [the wedge, the stack, a barrel]
        take: The wedge would come out with one kick, and it would be a pity to waste that before a fight.
        prop:
          text: Kick the wedge out from under the barrels
          check: {stat: agility}
          harm: 1
          success: Thirty barrels come down the yard like a school let out.
          failure: The wedge flies out. The barrels, after nine years, stay where they are.
      salt:
        name: the loose salt
        also: [the salt, the heaps, a handful of salt]
        take: It runs out between your fingers. It will be there if it comes to blows.
        use:
          also: [taste the salt]
          text: Yes.
      gutter:
        name: the gutter of hot brine
        also: [the gutter, the brine]
        look: A foot wide and steaming. Both Hobs step over it without looking, which is a thing that can be overdone.
        take: You have nothing to carry it in but yourself.
      rake:
        name: Hob's rake
        also: [the rake, the salt rake]
        look: Sawn off at four feet, with the teeth filed.
        take: He is offering it to you already, teeth first.
      shovel:
        name: Lesser Hob's shovel
        also: [the shovel, the spade]
        look: Full size, when you look at it by itself.
        take: '"It''s mine," says Lesser Hob. "It''s got my name on." It says LESS.'
      door:
        name: the counting house door
        also: [the door, the counting house]
        look: Ten yards off. You can see it round one Hob and over the other.
    topics:
      hob: Quick and spiteful, but he will not go on once it stops being fun.
      lesser_hob: Nobody has ever dared to hit him. One good blow would come as a revelation.
      barrels: Thirty of them, and the wedge is just sitting there.
      salt: Fine, dry, and at a handy height for throwing.
    choices:
      fight:
        text: Fight them both
        also: [attack the Hobs, hit Lesser Hob, hit Hob]
        fight: [hob, lesser_hob]
        success:
          text: '"We don''t get paid enough for this," says Hob. A look of dawning horror crosses his face. You step over him.'
          set: {beat_hobs: true}
          goto: counting_house
        defeat: {text: The shovel comes round like the end of a sentence., goto: salt_loft}
      wages:
        text: Ask them when they were last paid
        also: [ask about their wages, point out that they have not been paid, turn them against Thrale]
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
    things:
      path:
        name: the worn path
        also: [the path, the floor, the footprints]
        look:
          text: One person's feet have made it, stopping eleven times. The prints are of a woman's shoe, resoled, and there is mortar in them. It is the Provost who keeps up the names.
          learn: chalk
      chalk:
        name: the chalk
        also: [the names, the stick of chalk]
        take: There is a stub on the ledge, put ready. She will need it.
        use:
          also: [read the names, go over the names]
          text: 'You read them through. It is the hand that signs the town''s notices: the Provost''s, week upon week, never once outside the lines.'
          learn: chalk
      boxes:
        name: the boxes
        also: [the coffins, the dead, the trestles]
        take: They have been moved enough.
        use:
          also: [open a box, open the coffins]
          text: No. They have been promised Friday, and can be left in peace until then.
      parcel:
        name: the parcel
        also: [the present, the package, the twine]
        take: He put it by for Friday. It should come from him, and this is as near as he can manage.
        use:
          also: [open the parcel, shake the parcel, untie the twine]
          text: It is not your birthday.
      door:
        name: the door
        also: [the lock]
        look: Locked from outside, and sealed round the edges with salt. Now and then slow boots go by.
        use:
          also: [open the door, try the door, force the door]
          text: It does not even rattle.
      salt:
        name: the salt
        also: [the sacks, the walls]
        look: Banked to the rafters. It takes the sound out of everything, and keeps it.
        take: It is doing a job.
    topics:
      boxes: Sprake, Dunn, Dunn, Dunn, Orrin, Mayhew, Mayhew, Tuck, Lovell, Gant, and A Lodger.
      parcel: '"Dilly, for Friday. NO SHAKING." You do not shake it.'
      chalk: The same square hand that signs the town's notices. The Provost must come every week.
      chute: Steep and narrow, with a bolted hatch. It comes out in the furnace house, well past the counting house.
    choices:
      hatch:
        text: Work the bolt on the chute
        also: [open the hatch, pick the bolt, go down the chute]
        check: {skill: Lockpicking, stat: agility}
        success: {text: 'You say "Excuse me" to the room, and slide.', goto: furnace}
        failure: {text: The hatch opens while you are kneeling on it., harm: 1, goto: furnace}
      knock:
        text: Call through the wall for Sergeant Pask, on his rounds
        also: [shout for Pask, call for help, bang on the wall]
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
    things:
      ledgers:
        name: the ledgers
        also: [the books, the accounts]
        take: There are nine hundred, and you have forty pounds of iron still to come.
        use:
          also: [read the ledgers, open a ledger]
          text: Four hundred names, nine years, and all of it due on Friday at noon. On the flyleaf he has worked out what he has, and gone over it twice, and then ordered a furnace.
          learn: wages
      coat:
        name: Edwin's coat
        also: [the coat, the pockets, the hanger]
        take: It is no good to anyone now. It has been milked.
        use:
          also: [search the coat, go through the pockets, put on the coat]
          text: Nothing but a label in the breast pocket, saying ORDERS, CURRENT. Thrale bought the coat for what was in there, and has put it somewhere safer.
          learn: coat
      desk:
        name: the desk
        also: [the blotter, the drawers]
        take: It was built in the room.
        use:
          also: [open the drawers, sit at the desk]
          text: Peppermints, and a speech for the unveiling of something. He would not keep it anywhere so obvious. He would file it.
      pigeonholes:
        name: the pigeonholes
        also: [the files, the papers]
        take: There are about a million, and time to look for one.
      door:
        name: the far door
        also: [the door]
        look: Iron, and warm as a cow. It is not locked.
      safe:
        name: the safe
        also: [the strongbox, the cash box]
        look: Marked WAGES. A spider has done a great deal of work across the door.
        take: It is lighter than you expected, but bolted down.
        use:
          also: [open the safe, crack the safe]
          text: It is not even locked. There is a button in it.
    topics:
      ledgers: Wages owed, fifty-six thousand crowns. He has entered it under Charitable Works.
      coat: Labelled COAT. A receipt says that Thrale gave a shilling for it, the best bargain of his life.
      pigeonholes: Salt, Sacks, Shovels, Sundries. Only one has no dust on its lip.
      desk: A blotter, on which he has been practising the signature "Lord Thrale".
    choices:
      order:
        text: Look where a blackmailer would keep the Provost's note
        also: [search for the note, find the Provost's order, search the pigeonholes, look under Sundries]
        if: knows
        check: {skill: Searching, stat: intellect, modifier: 30}
        success: &found_note
          text: >
            Under Sundries is half a sheet, stiff with seawater. "Edwin. Open it
            now. Do not wait for the bell. H." H is for Honor. The Provost gave the order.
          set: {knows: true}
          learn: order
          give: [note]
          goto: furnace
        failure: {text: Boots in the passage. You leave empty-handed by the far door., goto: furnace}
      search:
        text: Search for whatever Edwin wants burned
        also: [search the papers, search the pigeonholes, look for Edwin's papers, look under Sundries]
        if: not knows
        check: {skill: Searching, stat: intellect}
        success: *found_note
        failure: {text: You learn a great deal about sacks. Then boots in the passage send you on., goto: furnace}
      leave:
        text: Leave the papers alone and go for the tongue
        also: [go to the furnace house, go through the far door, go on without searching]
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
    people: [stoker]
    things:
      chain:
        name: the chain
        also: [the hook]
        look: Up from the tongue, over a pulley and down to the stoker. They weigh about the same, on paper.
        take: It has a man on the end.
        use:
          also: [pull the chain]
          text: His leg rises, in a dreamy salute. You let it down again.
      furnace:
        name: the furnace
        also: [the furnace mouth, the fire]
        look: White at the back, and in no hurry. A mould stands ready beside it, in the shape of a small, stout statue.
        use:
          also: [put out the fire, damp the furnace]
          text: It has been in for nine years. He would wake at once, from the quiet.
        used_with:
          note: You hold it near the heat, as Edwin asked. But it is hers, and if anyone is to burn it, she should.
      barrow:
        name: the barrow
        also: [the wheelbarrow]
        look: Full of stoker. There are others by the cart door, full of salt.
        take: This one is taken.
      door:
        name: the cart door
        also: [the door, the carts]
        look: Wide open. Barrows go out through it one after another, and nobody looks at who is pushing.
      sacking:
        name: the sacking
        also: [the sacks, a sack]
        look: A heap of it, scorched in the shape of hands.
        take: You wrap a piece round each fist. It will do for the cooler end.
    topics:
      tongue: There are words cast in it. ALL THINGS COME, and on the other side, AND GO.
      stoker: He is smiling. He is dreaming about a Sunday.
      flume: A wooden trough, two feet wide, and fast. It was not built for passengers.
      weighbridge: You can see a helmet out there, leaning slightly. Pask does the night carts as well.
    choices:
      unhook:
        text: Unhook it softly and leave among the salt carts
        also: [take the tongue quietly, steal the tongue, sneak out by the cart door]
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
        also: [grab the tongue and run, yank the tongue down, escape by the flume]
        check: {skill: Lifting, stat: physical}
        success: {text: It comes away with the hook and some of the roof., give: [tongue], goto: flume}
        failure: {text: You take hold of the end they have been warming., harm: 1, give: [tongue], goto: flume}
      untie:
        text: Untie the chain from the stoker's ankle, and let the tongue down
        unlisted: true
        also: [untie the stoker, undo the knot, tie the chain to something else]
        check: {skill: Pickpocketing, stat: agility, modifier: 5}
        success:
          text: It is only a bow. You lower the tongue into a barrow of salt, and he turns over, for the first time in weeks.
          give: [tongue]
          goto: weighbridge
        failure:
          text: He is ticklish. You catch the tongue as it drops, and he raises the works. It will have to be the flume.
          give: [tongue]
          goto: flume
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
    people: [child]
    things:
      flume:
        name: the flume
        also: [the trough, the brine, the stilts]
        look: Planks, going by. You are getting to know them through your back.
      sheds:
        name: the pickling sheds
        also: [the sheds, the paddles]
        look: Larger than when you last looked.
      yard:
        name: the bakery yard
        also: [the bakery, the yard]
        look: A lit window, a line and a white heap. It is coming up on the left, and will then be going away on the left.
      window:
        name: the bedroom window
        also: [the window, the field, the lane]
        look: Gone.
    topics:
      wheel: It is for stunning eels.
      washing_line: One wedding dress, aired daily.
      sacks: They look soft. So does everything, from this height.
    choices:
      jump:
        text: Roll out over the flour sacks
        also: [jump for the sacks, jump out, dive off the flume]
        check: {stat: agility}
        success: {text: You land in a white explosion. The tongue lands next to your head., goto: bakery}
        failure: {text: You land beside the sacks. It is some comfort to have been so close., harm: 1, goto: bakery}
      brake:
        text: Jam the tongue across the flume and hang on
        also: [brake with the tongue, wedge the tongue, try to stop]
        check: {stat: physical}
        success: {text: "You stop a yard short of the paddles, and climb down a stilt to the bakery.", goto: bakery}
        failure: {text: You go once round the wheel. You will never look at an eel without sympathy., harm: 1, goto: bakery}
      line:
        text: Catch the washing line as you go over
        unlisted: true
        also: [grab the washing line, swing down on the line, grab the wedding dress]
        check: {skill: Acrobatics, stat: agility}
        success: {text: 'The line stretches, thinks, and sets you down at the bakery door. You are wearing some of the veil.', goto: bakery}
        failure: {text: You get a peg. You still have it when they pick you up., harm: 1, goto: bakery}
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
    people: [pask]
    things:
      barrow:
        name: your barrow
        also: [the barrow, the salt, the barrows]
        look: A neat white heap, steaming slightly, with the shape of a large tadpole in it.
        take: You have it by both handles, and wish you hadn't.
        use:
          also: [tip out some salt, lighten the barrow]
          text: Forty pounds of salt is a lot to lose casually, with a man watching.
      plate:
        name: the plate
        also: [the weighbridge, the scales]
        look: Iron, and tested yearly. It is the one thing at the saltworks that gives honest weight.
        use:
          also: [put my foot under the plate, lean on the scales]
          text: The needle goes further.
      needle:
        name: the needle
        also: [the dial]
        use:
          also: [tap the needle, push the needle back]
          text: It comes back to the same place, like a witness.
      whistle:
        name: Pask's whistle
        also: [the whistle]
        look: Regulation tin. It is about four inches from his mouth, and has been for some time.
        take: It is on a chain, and so, in a sense, is he.
      hill:
        name: the hill
        also: [the road, the lane, the bakery]
        look: Steep, cobbled, and with a lit bakery at the bottom.
    topics:
      pask: His hand is on his whistle. It is shaking a little.
      needle: It is pointing at the maker's name.
      wedding: '"She''s made the cake a hundred and six times," he says. "I never asked her to wait. There''s been no delay, officially."'
    choices:
      aunt:
        text: Say that it is just what she has always wanted
        also: ['yes, it is for my aunt', say it is a present, play along]
        if: pask_friend
        then: {text: '"Damp salt," Pask writes. "Try the bakery, there''s a light on. Say I''m well."', goto: bakery}
      appeal:
        text: Ask him what he is doing on Saturday
        also: [remind him of his wedding, appeal to Pask, beg him to let me through]
        if: not pask_friend
        check: {skill: Persuasion, stat: charisma}
        success:
          text: His face works. "Damp salt," he says at last, and writes it down. You wheel on to the bakery.
          set: {pask_friend: true}
          goto: bakery
        failure: {text: He blows the whistle. You reach the bakery by way of several walls., harm: 1, goto: bakery}
      run:
        text: Put your head down and run the barrow downhill
        also: [run for it, make a dash with the barrow, flee downhill]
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
    on_enter: {heal: 1, learn: [warrant]}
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
    people: [dilly, loveday]
    things:
      cake:
        name: the wedding cake
        also: [the cake, the slice]
        take: She has wrapped you another slice before you can ask. You leave it under a tin, with some others.
        use:
          also: [eat the cake, have some more cake]
          text: It is perfect. It is the cake of someone who has run out of ways to improve it.
      table:
        name: the table
        look: Scrubbed white, with a bell's tongue on it, leaving a scorch. ALL THINGS COME is uppermost.
        use:
          also: [sit at the table, sit down]
          text: You sit. Loveday watches how it is done, wistfully.
      oven:
        name: the oven
        also: [the bread, the loaves, the dough]
        look: The dough is set for the morning. She has put in a tray of hot cross buns, just in case.
        take: '"They''re not done," says Loveday. "Nothing is."'
        used_with:
          note: Loveday stands in front of it. "Not in my oven. That's somebody's."
      dress:
        name: the wedding dress
        also: [the dress, the veil]
        look: Through the window, on the line, it lifts its arms now and then.
        take: '"Not with those hands," says Loveday.'
      clock:
        name: the kitchen clock
        also: [the clock, the time]
        look: Just gone eleven. It is allowed, being for eggs.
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
        also: [tell Dilly the truth, tell Dilly it was the Provost, tell her what I found out]
        if: knows
        once: true
        then:
          text: >
            She takes it standing up. "She gives out the school prizes," she says.
            "She's shaken my hand nine times." And then: "I want to hear her say it."
          set: {told_dilly: true}
      provost:
        text: Go to the Provost, for the truth
        also: [visit the Provost, confront Honor Ambry, go to her house]
        then: {goto: study}
      gaol:
        text: Go to the gaol, and get Edwin out of town
        also: [rescue Edwin, break Edwin out, get Edwin to the boat]
        then: {goto: gaol}
      tower:
        text: Go straight to the tower, and let Friday bring what it brings
        also: [go to the tower, just ring the bell, head for the square]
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
    people: [honor]
    things:
      papers:
        name: the sheets of paper
        also: [the papers, the drafts, the sheets]
        take: '"Take any," she says. "They are all the same one."'
        use:
          also: [read the papers, read the drafts]
          text: '"It is with." "Nine years ago I." "Before I go any further." None of them does.'
      desk:
        name: the desk
        look: A builder's trestle. Under the paper, at the very bottom, is a sheet headed APPEAL, quite clean.
      candle:
        name: the candle
        also: [the light, the flame]
        look: Burnt low. She has never used it on any of them.
        take: It is all the light she allows herself.
        use:
          also: [blow out the candle]
          text: '"I have tried it in the dark," she says. "It is no easier."'
        used_with:
          note: She watches your hand. "That would be kind," she says, "and I should never get out." You draw it back.
      pen:
        name: her pen
        also: [the pen, the ink]
        look: The nib is worn to a slant, from the one capital letter.
        take: She has it in a grip that laid nine hundred thousand bricks.
      chain:
        name: her chain of office
        also: [the chain]
        look: Brass eels, linked mouth to tail. She has not had it off since the flood; her year is not up.
        take: '"It isn''t as easy as that," she says.'
      door:
        name: the door
        also: [the latch]
        look: On the latch, as it has been every night. She has been hoping that somebody would come for her.
    topics:
      papers: Some get as far as "I". One, from about the fourth year, gets to "I was".
      wall: '"It had to be built, and they would only follow me. That was the reason. It was finished six years ago."'
      flood: '"The warning takes ten minutes. The old wall might have stood for ten minutes. I work it out most nights."'
      edwin: '"He said it before I could, in court. He stood up so quickly. And I thought, I''ll put it right tomorrow."'
      thrale: '"He has never once threatened me. He asks after my health."'
    choices:
      note:
        text: Give her back the note, and tell her nobody has a hold on her now
        also: [give her the note, hand back the note, return her order]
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
        also: [say you gave the order, accuse the Provost, tell her I know what she did]
        if: knows
        check: {skill: Persuasion, stat: charisma}
        success: {text: '"Gave the order," she repeats. "Yes. It''s quite short, isn''t it?"', goto: confession}
        failure: {text: '"You have no idea," she says, and walks out of the house without her coat.', goto: sea_wall}
      guess:
        text: Ask her how that sentence ends
        also: [what were you going to write, ask her to finish the sentence, ask what she did that night]
        if: not knows
        check: {skill: Persuasion, stat: charisma, difficulty: difficult}
        success: {text: 'Nobody has ever asked. "Gave the order," she says. "It was me. Edwin only turned the wheel."', goto: confession}
        failure: {text: '"It doesn''t," she says, and walks out of the house without her coat.', goto: sea_wall}
      chalk:
        text: Tell her that you have seen the names, and who keeps them fresh
        unlisted: true
        also: [mention the chalk on the coffins, recite the names of the dead, say the eleven deserve a funeral]
        if: knows("chalk")
        check: {skill: Persuasion, stat: charisma, modifier: 10}
        success:
          text: '"They ought to have stone," she says. "They can''t, until I have said it. I gave the order." She looks for a clean sheet.'
          goto: confession
        failure: {text: '"That was private," she says, and walks out of the house without her coat.', goto: sea_wall}
    improvise:
      goal: bring the Provost to tell the truth
      stats: [intellect, charisma]
      difficulty: difficult
      success: {text: 'Something gives, like a sluice. "I gave the order," she says. "It was me."', goto: confession}
      failure: {text: She gets up and walks out of the house without her coat., goto: sea_wall}

  sea_wall:
    title: The sea wall
    on_enter: {set: {knows: true}, learn: order}
    text: >
      You catch up with her on top of the wall. It is thirty feet high and two
      miles long, and the tide is leaning on it with no effect at all. On the
      landward side, directly below, lie the roofless houses of Eel Street.

      "I gave the order," she says, to the sea. "There. I can say it up here. I am
      going to tell them, you know. I have always been going to. I am going to
      tell them tomorrow."

      She hears it as she says it. It is half past eleven.
    facts: [This is the last chance to move her., She will not harm herself.]
    people: [honor]
    things:
      stones:
        name: the coping stones
        also: [the stones, the initials]
        look: You have to lean out to see. J.S., and three Ds, and so on, down to A.L. They are cut very deep.
        take: She set them herself. Nothing will ever move them.
      street:
        name: Eel Street
        also: [the houses, the street]
        look: From here you can see into every room. She chose where the steps should come up.
      sea:
        name: the sea
        also: [the water, the waves]
        look: Black, enormous and well behaved.
        use:
          also: [jump in the sea, go for a swim]
          text: It is thirty feet down, and you have an appointment.
        used_with:
          note: '"Don''t," she says. "It has had enough from me."'
      tower:
        name: the tower
        also: [the clock, the town]
        look: Across the roofs, a lantern has come out of the saltworks and is making for it.
    topics:
      wall: Eleven of the coping stones have initials cut in them, on the side that only the sea can read.
      honor: '"It isn''t the rope. It''s that they say good morning to me."'
      tide: Higher than on the night of the flood. Nobody in town has even woken.
    choices:
      tomorrow:
        text: Tell her that tomorrow is in half an hour, and offer your arm
        also: [offer her my arm, tell her it is nearly tomorrow, coax her down]
        check: {skill: Persuasion, stat: charisma}
        success: {text: '"So it is," she says. Her hand is very cold.', goto: confession}
        failure: {text: '"Don''t ring it," she says. "Please." She is still standing there when you look back.', goto: square}
      names:
        text: Tell her exactly how Edwin will die, and that she will be asked to attend
        also: [describe the hanging, frighten her, tell her Edwin will die]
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
    on_enter: {set: {fate: cleared}, learn: order}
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
    people: [honor]
    things:
      paper:
        name: the confession
        also: [the paper, the four lines, the sheet]
        look: '"I ordered the sluice opened. I ordered no warning. My husband lied for me. I let him." There is nothing crossed out.'
        take: '"No," she says. "I have let other people carry it quite long enough."'
        use:
          also: [read the confession]
          text: It takes nine seconds. She has been timing you.
      chain:
        name: the chain of office
        also: [the chain]
        take: '"Leave it. Somebody will want it, poor soul."'
        use:
          also: [put on the chain, wear the chain]
          text: It is much heavier than the tongue, for its size.
      railing:
        name: the railing
        also: [the railings, the wall]
        look: Municipal iron. It is now, in law, probably the Provost.
    topics:
      assize: '"They may hang me. They may give me a medal. I should think they''ll want to do both."'
      chain: It has left a green mark round her neck.
      thrale: '"He''ll be at the tower. That cane of his has a sword in it; he showed me once, while asking after my health."'
    choices:
      go:
        text: Shoulder the tongue and make for the tower
        also: [go to the tower, pick up the tongue and go, leave, go on]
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
    people: [edwin, lisle]
    things:
      game:
        name: the draughtboard
        also: [the board, the draughts, the game]
        take: '"We''re in the middle," they both say.'
      bag:
        name: Lisle's bag
        also: [the bag]
        look: Black, long and well cared for. Edwin has not labelled it.
        take: Lisle's heels tighten. "They would only send another," he says, "with a worse rope."
        use:
          also: [open the bag]
          text: '"Please don''t," says Lisle. "Not in front of Edwin."'
      collar:
        name: the clean collar
        also: [the collar]
        look: Starched, and a size too large. He asked Lisle which kind would be least in the way.
      picture:
        name: the picture of the boat
        also: [the picture, the cutting]
        look:
          text: It is the only thing that he has not left to anybody. He wants to live, and it is pinned up there for anyone to see.
          learn: boat
        take: '"That stays with me," says Edwin. "Wherever I''m going."'
      things:
        name: his belongings
        also: [his things, the labels, the bed]
        look: The comb is for Lisle and the pencil for Honor. There is a swimming certificate, made out and signed, for Dilly.
        take: None of them has your name on. He is already writing one, from embarrassment.
      door:
        name: the cell door
        also: [the door]
        look: Open. Somebody has wedged it, with a seed catalogue.
    topics:
      edwin: He has labelled his few things with the names of people who are to have them.
      lisle: He has brought his bag. He keeps it under the chair, with his feet against it, as if it might get out.
      boat: '"What sort of boat?" says Edwin, and then, "No. It doesn''t matter. Clinker-built?"'
      game: Edwin is about to lose, for once. He might accept a wager; he always pays his debts.
    choices:
      live:
        text: Tell him that Honor would have to watch
        also: [think of your wife, persuade Edwin to go, tell him Honor will see him hang]
        once: true
        check: {skill: Persuasion, stat: charisma}
        success: {text: He had thought of everything but that. He takes down the picture of the boat., goto: staithe}
        failure: {text: '"She needn''t come," he says. "I''ve left a note." The minutes are going.'}
      wager:
        text: Take over Lisle's game, and play Edwin for it
        also: [bet him on the game, play draughts for his life, challenge Edwin to a game]
        once: true
        check: {skill: Draughts, stat: intellect}
        success: {text: 'You take his last three men in one move. "Well, a debt is a debt," says Edwin, trembling.', goto: staithe}
        failure: {text: 'He wins, and looks sick about it. Lisle puts his face in his hands.'}
      carry:
        text: Pick him up and carry him out
        also: [carry Edwin, drag him out, throw him over my shoulder]
        check: {skill: Wrestling, stat: physical, modifier: -10}
        success: {text: '"I protest," says Edwin over your shoulder, reaching back for the picture of the boat.', goto: staithe}
        failure: {text: Three thousand last suppers defeat you. There is no time to try again., harm: 1, goto: square}
      boat:
        text: Describe the boat to him, plank by plank
        unlisted: true
        once: true
        also: [tell him it is clinker-built, tempt him with the sea, offer just to show him the boat]
        check: {skill: Persuasion, stat: charisma, modifier: -10}
        success: {text: '"I could just look at it," says Edwin. "There''s no harm in looking." He brings the picture, to compare.', goto: staithe}
        failure: {text: 'He listens with his eyes shut. "Thank you," he says. "That was nearly as good."'}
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
    people: [edwin, lisle, harbourmaster]
    things:
      boat:
        name: the boat
        also: [the oars, the dinghy, the fishing boat]
        look: Fourteen feet, tarred, with two oars and a fresh loaf under the seat. She is not much like the picture. He thinks that the picture was wrong.
        take: It is spoken for.
        use:
          also: [get in the boat, go with Edwin]
          text: There is room. But you have a bell to ring, and he has never had anything to himself.
      chain:
        name: the harbour chain
        also: [the chain]
        take: Each link is the size of a loaf, and both ends are set in the harbour.
        use:
          also: [cut the chain, break the chain]
          text: It was made to stop a navy.
      windlass:
        name: the windlass
        also: [the winch, the handle]
        use:
          also: [oil the windlass, grease the windlass]
          text: You have no oil. "It's on its hook," says Edwin, in anguish. "Half a mile away."
      window:
        name: the harbourmaster's window
        also: [the window, the blind]
        look: Open two inches, and about a yard from the windlass.
        use:
          also: [close the window, shut the window]
          text: '"It squeaks," whispers Edwin. "I used to do that too."'
      peas:
        name: the pot of sweet peas
        also: [the sweet peas, the pot, the flowers]
        look: A variety called Reprieve. He bred it himself.
        take: '"I am going to put it down in that boat, absent-mindedly," says Lisle.'
      board:
        name: the draughtboard
        also: [the board, the draughts]
        look: He has carried it all the way level, so as not to lose the position.
        take: It is Edwin's move, and may be for some time.
      harbour:
        name: the harbour
        also: [the sea, the water, the staithe]
        look: Flat and black, with the ebb just starting. By the chain it would come up to your chest.
    topics:
      windlass: It will scream like a gull unless it is eased round a tooth at a time.
      chain: It sags in the middle. A boat might be hauled over it, by someone standing in the sea.
      lisle: '"I am not here," he says. "If I were, I should say, write to me."'
      edwin: He has found a piece of chalk, and is writing BOAT.
    choices:
      windlass:
        text: Ease the windlass round, with Edwin whispering advice
        also: [lower the chain, turn the windlass, wind it quietly]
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
        also: [drag the boat over the chain, get in the water and push, lift the boat across]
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
    people: [dilly, pask, watch, crowd]
    things:
      door:
        name: the tower door
        also: [the door]
        look: Low, studded and unlocked. The watch are all the lock it has.
        use:
          also: [knock on the door, open the door]
          text: Seven men say "Sorry" and close up.
      scaffolding:
        name: the scaffolding
        also: [the scaffold, the poles, the ladders]
        look: Round on the north side, in the dark. It goes most of the way up, and nobody is guarding it.
      light:
        name: the light in the tower
        also: [the light, the lantern, the windows]
        look: It stops for longer at each window than at the last.
      chimney:
        name: the distant chimney
        also: [the chimney]
        look: An ordinary chimney. It has never had so much attention.
      flowers:
        name: the flowers
        also: [the wage slips, the slips]
        look: The flowers are wrapped in the wage slips, in a good many cases.
        take: They are for Edwin, one way or the other.
    topics:
      crowd: Some have brought their wage slips and some have brought flowers for Edwin. A good many have brought both.
      tower: Ninety feet of flint. The scaffolding on the north side was to come down on Friday.
      pask: Fifteen minutes from the end of his shift. He has been that close three thousand times.
      clock: Stopped at one minute to twelve. Jackdaws have raised nine families behind the hands.
    choices:
      pask:
        text: Tell Pask that your aunt is upstairs
        also: [ask Pask to let me in, say I am visiting my aunt, call in the favour from Pask]
        if: pask_friend
        then: {text: '"Watch, about turn," says Pask. "Inspect that chimney." You walk in behind them.', goto: stair}
      salters:
        text: Give Bet Harkaway the nod
        also: [signal to Bet, call on the salters, have the night shift clear the door]
        if: salters
        then: {text: The night shift walks slowly forward and rakes the watch into a neat heap., goto: stair}
      door:
        text: Charge the door, tongue first
        also: [charge the watch, ram the door, fight my way in]
        check: {skill: Brawling, stat: physical}
        success: {text: The watch are not paid either. They get out of the way., goto: stair}
        failure: {text: Six men sit on you. Then they take you up to Thrale., harm: 1, goto: clock_room}
      scaffold:
        text: Slip round to the scaffolding
        also: [climb the scaffolding, sneak round the back, go round the north side]
        check: {skill: Stealth, stat: agility}
        success: {text: Two thousand people see you go and all look the other way., goto: scaffolding}
        failure: {text: It is hard to slip anywhere with forty pounds of iron. The watch take you up to Thrale., goto: clock_room}
      crowd:
        text: Ask the town, out loud, whether it wants its Friday
        unlisted: true
        also: [make a speech, rally the crowd, appeal to the townspeople, call for a vote]
        check: {skill: Leadership, stat: charisma}
        success: {text: 'Nobody answers. But they all take one step forward, and the watch is somehow at the back.', goto: stair}
        failure: {text: Two thousand people look at their slippers. The watch take you up to Thrale., goto: clock_room}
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
    people: [dilly]
    things:
      lunch:
        name: the mason's lunch
        also: [the lunch, the tree, the sandwich]
        take: It has rooted.
        use:
          also: [eat the lunch]
          text: It would be forestry.
      poles:
        name: the poles
        also: [the lashings, the ladders, the scaffolding]
        look: You can push a thumb into any of it. You stop doing so.
        take: Everything here is holding up something else.
      face:
        name: the clock face
        also: [the clock, the dial]
        look: Twelve feet across. Close to, the XII has a worn, hunted look.
      louvres:
        name: the belfry louvres
        also: [the louvres, the belfry, the slats]
        look: Ten feet up, with one slat gone. There is a green gleam behind them.
      bricks:
        name: the pallet of bricks
        also: [the bricks, the pallet, the bucket, the pulley]
        look: Hanging overhead, on the other end of the bucket's rope. About one of you and one tongue, give or take a brick.
        take: You are carrying enough.
      lantern:
        name: Thrale's lantern
        also: [the lantern, the light]
        look: It has stopped on the last landing. So has the wheezing.
      ground:
        name: the square below
        also: [the ground, down, the crowd]
        look: '"Don''t," says Dilly.'
    topics:
      hand: Seven feet of gilded iron, and held at one minute to twelve by a very small pin.
      hoist: A bucket, a pulley and a pallet of bricks. It is a question of which is heavier, you or the bricks.
      lunch: It has a small tree growing out of it.
      window: You could get in there easily enough. He would be waiting.
    choices:
      hand:
        text: Climb the minute hand
        also: [climb the clock, go up the clock hand, climb to the louvres]
        check: {skill: Climbing, stat: physical}
        success: {text: 'You go up it like a ladder, haul Dilly after you, and bolt the trapdoor on Thrale.', goto: belfry}
        failure: {text: It is suddenly half past. You are delivered through the stair window., harm: 1, goto: stair}
      window:
        text: Go in at the window and face him
        also: [climb in the window, go in and confront Thrale, take the stair]
        then: {goto: stair}
      hoist:
        text: Step into the bucket and let the bricks take you up
        unlisted: true
        also: [ride the hoist, use the hoist, get in the bucket, use the bricks as a counterweight]
        check: {skill: Arithmetic, stat: intellect}
        success: {text: 'The bricks have it, by one. You send the bucket down for Dilly, and bolt the trapdoor on Thrale.', goto: belfry}
        failure: {text: You meet the bricks half way. They put you in at the stair window., harm: 1, goto: stair}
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
    people: [thrale, dilly]
    things:
      ropes:
        name: the old ropes
        also: [the ropes, a rope, the loops]
        take: They are all fast to something overhead. One loop lies just behind his heel, should it come to a fight.
        prop:
          text: Jerk the loop of rope that he is standing in
          check: {stat: agility}
          harm: 1
          success: His front foot goes to the ceiling. It was not covered in the lessons.
          failure: You have the wrong rope. A great deal of jackdaw comes down on you both.
      lantern:
        name: the lantern
        also: [the lamp, the light]
        take: The point of the sword gets there first, and waits.
        use:
          also: [blow out the lantern, kick over the lantern]
          text: On a landing six feet square, with a sword on it and ninety feet underneath? Dilly says your name, warningly.
      ladder:
        name: the belfry ladder
        also: [the ladder, the trapdoor]
        look: Twelve rungs and a trapdoor. He is on the third.
        use:
          also: [climb the ladder]
          text: It has Thrale on it.
      sword:
        name: the swordstick
        also: [the sword, the cane, the steel, the blade]
        look: Engraved FROM A GRATEFUL TOWN. It is on the slate.
        take: Only one end is on offer.
      floor:
        name: the landing
        also: [the floor, the droppings, the jackdaws]
        look: Ankle deep, and glazed. His shoes have leather soles.
    topics:
      thrale: He has had fencing lessons every Thursday. But he has never been hit by anyone he was not paying.
      ropes: Loops and ends of them everywhere, at about ankle height.
      lantern: It is the only light, and it is by his foot.
      money: '"The works, the house, the portrait. It would just about cover it. They would own everything."'
    choices:
      fight:
        text: Put down the tongue and fight him
        also: [attack Thrale, hit him, knock him off the ladder]
        fight: [thrale]
        success:
          text: Thrale sits down, looks at his torn cuff, and begins quietly doing sums. You climb past him.
          goto: belfry
        defeat: {text: He backs you down the stair until there is no more stair., goto: clock_room}
      bargain:
        text: Tell him you will ring twenty-four, so that pay day never comes
        also: [offer him a deal, offer to ring twenty-four, promise to skip pay day]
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
    people: [thrale, dilly]
    things:
      tongue:
        name: the bell's tongue on the floor
        also: [the clapper]
        look: A yard from your foot, with AND GO uppermost.
        take: You gain an inch, and the rope takes it back.
      bonds:
        name: the rope
        also: [the ropes, the knots, my bonds]
        look: Old sash cord, tied in a hurry by someone who is used to parcels. There is a little play at the left wrist.
      pendulum:
        name: the pendulum
        also: [the bob]
        look: Two hundredweight, hauled over to one side and held there. Its road lies across the window, where Thrale is.
      works:
        name: the clockwork
        also: [the clock, the works, the weights]
        look: Brass, and as big as a hay cart. It is trembling very slightly, all over, like a dog told to stay.
      door:
        name: the door
        also: [the keyhole]
        look: Bolted on this side. Smoke is coming through the keyhole in short, impatient puffs.
        use:
          also: [open the door]
          text: You would need a hand.
      window:
        name: the window
        look: Mostly Thrale, from behind, with gestures.
      ladder:
        name: the ladder
        also: [the trapdoor]
        look: In the corner, going up. Twelve rungs, and nobody on it.
    topics:
      cog: The teeth are sharp. It would be slow work, unless it were turning.
      wedge: The clock was wound on Thursday morning, and has been straining at it ever since.
      dilly: You can smell the pipe through the keyhole. She is waiting to be told what to hit.
      thrale: He has reached "and I say this as a friend".
    choices:
      wedge:
        text: Kick out the wedge and let the clock cut you loose
        also: [kick the wedge, start the clock, cut the rope on the cog]
        check: {skill: Mechanics, stat: intellect, difficulty: easy}
        success:
          text: Tock. The cog takes the rope, and the pendulum takes Thrale. You and Dilly drag the tongue up the ladder.
          goto: belfry
        failure: {text: Tock. The cog winds you in tighter. Thrale finishes his speech., goto: overnight}
      wriggle:
        text: Work your hands free while he talks
        also: [wriggle free, slip the ropes, untie myself]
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
    people: [dilly]
    things:
      bell:
        name: Old Patience
        also: [the bell, the bronze]
        take: Two tons.
        use:
          also: [ring the bell, knock on the bell, touch the bell]
          text: You rap her with a knuckle. She says something very low, that is not midnight. The charter is particular about the tongue.
      hole:
        name: the hole
        also: [the drop, the floor]
        look: The small square of floor has a smaller dent in it, from a previous occasion.
      plank:
        name: the plank
        also: [the board]
        take: Dilly is kneeling on it, and you will be wanting it.
        use:
          also: [test the plank, bounce on the plank]
          text: It bends, and after a while comes back.
      pin:
        name: the pin
        also: [the slot]
        take: It is where it needs to be. It is the tongue that isn't.
      rope:
        name: the spare rope
        also: [the rope]
        look: Sound, tarred and long enough. It will hold exactly as well as whatever you tie in it.
      trapdoor:
        name: the trapdoor
        also: [the hatch, the ladder, the louvres]
        look: Shut, and better so. The louvres let in slices of moon.
    topics:
      bell: Round her lip runs the legend I WAIT FOR NO MAN. Somebody has added, in chalk, EXCEPT EDWIN.
      plank: It has been a good plank.
      pin: Greased and ready. Nan Tolliver must have been sending someone up.
      wheel: The bell's great wheel has a spare rope on it, which could take some of the weight.
    choices:
      lift:
        text: Walk the plank and lift it into place
        also: [hang the tongue, lift the tongue into the bell, put the tongue on the pin]
        once: true
        check: {skill: Lifting, stat: physical, modifier: 10}
        success: &tongue_hung
          text: The pin goes home with a click that you feel in your teeth. Old Patience clears her throat.
          take: [tongue]
          goto: rope
        failure: {text: You miss the slot and catch the tongue with your ribs. Your arms will not do that twice., harm: 1}
      rig:
        text: Hoist it on the spare rope, and stake all on your knots
        also: [hoist the tongue with the rope, rig a pulley, tie the spare rope to the tongue]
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
    people: [dilly]
    things:
      louvres:
        name: the louvres
        also: [the window, the view]
        look: The square, the roofs, one street without any, and the wall. It all looks as if it would go in a box.
      gaol:
        name: the gaol
        also: [the lit window, the prison]
        look:
          - if: fate == "hang"
            text: One of the two men has got up, and is putting the draughts away in their right order.
          - if: fate == "cleared"
            text: She has knocked, and is waiting on the step to be in time.
          - if: fate == "fled"
            text: Dark, with the door neatly shut.
      sea:
        name: the sea
        also: [the wall, the water]
        look:
          - if: fate == "fled"
            text: He has lost an oar, and gone back for it, and is getting on.
          - if: fate != "fled"
            text: Coming in, as it has twice a day throughout. Nobody told it.
      bell:
        name: Old Patience
        also: [the bell]
        look: Mouth up and tongue in, leaning on nothing. She has stopped humming.
    topics:
      town: Two thousand people, holding their breath. Somebody has lifted a baby up to see, its first day still going on.
      dilly: '"Don''t ask me," she says. "I''m nine."'
      rope: It weighs nothing. The bell is balanced so that a child could do it, or anyone.
    choices:
      ring:
        text: Ring midnight
        also: [pull the rope, ring the bell, ring twelve]
        then: {text: Dilly puts her fingers in her ears. You pull., goto: twelve}
      share:
        text: Offer Dilly half the rope
        also: [let Dilly ring it, ring it together, give Dilly the rope]
        then:
          text: '"I''m not allowed," she says, and spits on her hands.'
          set: {shared: true}
          goto: twelve
      leave:
        text: Let go of the rope, and let Edwin live (this ends the story)
        also: [refuse to ring, walk away, leave it Thursday]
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
    people: [dilly]
    things:
      rope:
        name: the rope
        also: [the bell rope, the sally]
        look: It is tugging a little, like a child at a sleeve. There is a cleat on the wall for tying it off.
      town:
        name: the town
        also: [the crowd, the square, the roofs, the dust]
        look: Nobody is cheering. They are all standing quite still in the dust, finding out what it is like.
      jackdaws:
        name: the jackdaws
        also: [the birds]
        look: Going round and round the tower. None of them was told about this.
    topics:
      dilly: She looks exactly the same, and is crying.
      bell: She is only just warmed up. She would go on all night, for someone who could hold her.
      friday: So far it is dark, with a light wind. It has a hanging in it at dawn, and a pay day at noon.
    choices:
      truth:
        text: Tie off the rope, and let the Provost have her day
        also: [tie off the rope, stop at twelve, let it be Friday]
        if: fate == "cleared"
        then: {goto: friday_truth}
      boat:
        text: Tie off the rope, and let them find the cell empty
        also: [tie off the rope, stop at twelve, let it be Friday]
        if: fate == "fled"
        then: {goto: friday_boat}
      dawn:
        text: Tie off the rope, and let the law take its course
        also: [tie off the rope, stop at twelve, let it be Friday]
        if: fate == "hang"
        then: {goto: friday_dawn}
      again:
        text: "Ring twelve more: no hanging, no reckoning, and no pay day"
        also: [keep ringing, ring twenty-four, ring on to Saturday]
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
