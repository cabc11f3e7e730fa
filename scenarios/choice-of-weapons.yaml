format: 2
title: Choice of Weapons
blurb: You fight a duel at dawn, with any weapons you like. You have one night to find out what you are good at.
rules: kup
minutes: 25
hero: ysolde

# Each of the night's four trials has a lesser and a greater prize, for the same skill in the duel.
items:
  rosin: {name: Bag of rosin, text: It improves the grip and ruins the gloves., bonus: {Wrestling: 1}, stays: true}
  truss: {name: Ottokar's truss, also: [the belt], text: Whalebone and brass. It could wrestle by itself., bonus: {Wrestling: 2}, stays: true}
  corks: {name: Dry corks, text: The ones for customers are kept in a bucket., bonus: {Shooting: 1}, stays: true}
  pistol: {name: The straight pistol, also: [the gun], text: The only one in the gallery., bonus: {Shooting: 2}, stays: true}
  coffee: {name: Real coffee, also: [the cup], text: Forbidden to patients., bonus: {Chess: 1}, stays: true}
  napkin: {name: The Professor's napkin, also: [the chess moves], text: "Eleven moves, and some gravy.", bonus: {Chess: 2}, stays: true}
  lozenge: {name: Throat lozenge, also: [the sweet], text: Hardly used., bonus: {Oratory: 1}, stays: true}
  drummer: {name: The drummer's promise, also: [the cymbal], text: One cymbal after every good line., bonus: {Oratory: 2}, stays: true}
  code:
    name: The Code of the Spa
    also: [the rule book, the rules]
    text: '"Rule 10. The Champion shall not leave the town, save to attend a duel."'
    stays: true

# Only price and feud open a choice. The rest change what people say.
clues:
  bait: The sandwich is bait, and the Management has used the same one for years.
  bets: The Management takes a tenth of every bet, and needs the Baron unbeaten.
  pride: Each of the forty-one chose what they were proud of, and was really good at something else.
  average: The Baron is exactly average at whatever you care to measure.
  sabre: The sabre is the one thing that the Baron has practised, and he is very good.
  feud: Hot and Cold have never agreed which of them does the patient good.
  buttons: The Baron is a traveller in buttons who got off for a sandwich, and he may not lose on purpose.
  ferreira: A Miss Ferreira, in Lisbon, has been expecting the Baron for nineteen years.
  price: The sandwich costs two crowns fourteen, and the Manager is fond of the figure.
  rule_9: By Rule 9, whoever beats the Champion becomes the Champion, and has to stay.
  rule_10: By Rule 10, the Champion may leave the town to attend a duel.

cast:
  baron:
    name: the Baron
    blurb: Resident Champion of Bad Tidingen, and very tired
    yields_at: 2
    stats: {build: 5, control: 5, intellect: 5, empathy: 5}
    unknown: {vigor: 5, accuracy: 5, agility: 5, reasoning: 5, presence: 5}
    skills:
      Wrestling: {value: 3, stat: vigor}
      Shooting: {value: 3, stat: accuracy}
      Chess: {value: 3, stat: reasoning}
      Oratory: {value: 3, stat: presence}
      Sabre: {value: 7, stat: accuracy}
      Parry: {value: 6, stat: agility}
    attack: Sabre
    defense: Parry
    also: [the gentleman, the grey gentleman, the Champion, Noakes]
    pronoun: he
    look:
      - Of about the usual height, once you allow for the sash, with a face that you have already forgotten twice.
      - if: knows("buttons")
        text: His buttons, now that you look, are superb.
    greeting:
      - if: not visited("buffet")
        text: '"Good evening," he says. "I don''t suppose you could be persuaded that you are not hungry?"'
      - if: visited("buffet") and not dawn
        text: '"Ask me anything," he says. "The rules, the suitcase, the bill. Nobody has been up here since the man about the radiator."'
      - if: dawn and not won
        text: '"I shall be doing my best," he says. "I do apologise."'
      - if: won
        text: '"I have been beaten," he says, trying it over. "Oh, my dear. What have I done to you?"'
    replies:
      thanks: '"Please don''t," he says. "It makes it so much worse."'
      apology: '"That is handsome of you," he says wretchedly. "I am not allowed to accept it."'
      sympathy: He looks at you as if you had spoken in the language of his childhood.
      affection: He stands quite still, like a man being measured.
      praise: '"It is the sash," he says. "It would do as much for anyone."'
      insult: '"I have often thought so," he says, "but I am obliged to resent it."'
      threat: '"There is a proper time for that," he says, and does not seem to look forward to it.'
      farewell: '"I do hope so," he says, without any hope.'
      health: '"Unbeaten," he says, as another man might say that it was his chest.'
      wants: '"What I want has not come up for some years."'
      help: '"I am the last person who can. I am sorry to say that it is almost my job."'
    shrugs:
      - '"I know about as much of that as the next man," he says.'
      - '"I have no strong feelings," he says. "I have tried."'
      - He gives it a moderate amount of thought, and shakes his head.
    topics:
      himself:
        also: [who are you, his name, his story]
        text:
          - if: not knows("buttons")
            text: '"They call me the Baron," he says. "I have stopped looking round for him."'
          - if: knows("buttons")
            text: '"Albert Noakes. Bone, horn and mother-of-pearl. I came fifteenth at school, out of twenty-nine."'
      duel:
        also: [the challenge, fighting, why he fights]
        text:
          - if: not visited("buffet")
            text: '"I hope that it need not come to that," he says, loosening a finger of the glove.'
          - if: visited("buffet") and not won
            text: '"I stand there, and people do what they are famous for, and something goes wrong with it. I hardly come into it."'
          - if: won
            text: '"I enjoyed the end," he says.'
      advice:
        also: [what should I do, how to beat him, which weapon]
        text:
          - if: not visited("buffet")
            text: '"There is a dining car after the frontier," he says, very low.'
          - if: visited("buffet") and not won
            text: '"I am not allowed to coach. I may remark that one need not be good. One need only be slightly better than most people."'
          - if: won
            text: '"I am nobody now. I could be as rude to you as I liked, if it were any help."'
      sash:
        also: [being Champion, his title, the championship]
        text:
          - if: not won
            text: '"It is heavier than it looks. One is expected to bathe in it."'
          - if: won
            text: '"It rubs, just there. I used to put a sock under it."'
      ham:
        also: [the sandwich, is he hungry, the buffet]
        text:
          - if: not visited("buffet")
            text: '"I do not want it," he says. "That has never made any difference."'
          - if: visited("buffet")
            text: '"I reach for it whenever the express is in. I live in dread of getting it."'
      glove:
        also: [his gloves, lavender glove, the slap]
        text: '"The hotel provides them. I get through two left ones a year."'
      trains:
        also: [the express, the timetable, leaving]
        text:
          - if: not won
            text: '"There are eleven a day," he says. "I can tell them by the whistle."'
          - if: won
            text: '"I could simply get on it," he says, and does not move.'
      Zelenka:
        also: [my second, the old woman, the notebook]
        text:
          - if: not visited("buffet")
            text: '"You will be meeting her shortly, I am afraid."'
          - if: visited("buffet")
            text: '"A remarkable woman. She sends me a card every New Year, with a threat in it."'
      Management:
        also: [the Manager, the hotel, who is in charge]
        text:
          - '"I have never met him. Notes come under the door."'
          - if: knows("bets")
            text: He sighs. "I am in the accounts, I believe, under Springs and Fixtures."
      forty-one:
        also: [the staff, the losers, his opponents]
        text:
          - if: not visited("buffet")
            text: '"The service here is excellent," he says, and looks ashamed.'
          - if: visited("buffet")
            text: '"They bring my breakfast. They are so nice about it. I have not been able to look at an egg for years."'
      doctor:
        also: [losing on purpose, throwing the duel, his pulse]
        text:
          - if: not knows("buttons")
            text: '"I am under the doctor," he says. "It is nothing that I could die of."'
          - if: knows("buttons")
            text: '"I dropped a rook once, deliberately. He had me do the whole game again, with a thermometer in."'
      Lisbon:
        also: [Miss Ferreira, his sweetheart, where he was going]
        if: knows("buttons")
        text: '"Miss Ferreira had ordered a gross of shirt buttons, and I had been working up to a remark. She still writes, to ask after the buttons."'
        learn: ferreira
      afternoons:
        also: [his hobby, his practice, what he is good at]
        if: knows("buttons")
        text: '"I found a sabre in the umbrella stand. Two hours a day, for nineteen years. I would not wish it on anybody."'
        learn: sabre
      bill:
        also: [the price of the sandwich, what the sandwich costs, what he owes]
        if: knows("buttons")
        text: '"Two crowns fourteen, for the sandwich. It is the only figure that the Manager has ever been fond of."'
        learn: price
      Rule 9:
        also: [what happens if I win, the winner, the prize]
        if: knows("buttons")
        text: '"The room, the sash, and a seat near the sandwich. I beat a dentist, at spillikins. He kissed me on both cheeks and ran."'
      buttons:
        also: [his trade, his samples, his work]
        if: knows("buttons")
        text: '"Four holes for strength, two for elegance." For a moment he looks almost above average.'
    told:
      bait: '"I have often thought of eating it," he says. "But then they would only get another."'
      bets: '"A tenth," he says. "And they charge me for the cocoa."'
      pride: '"Yes. It is the only thing I have ever been able to do for anybody."'
      average:
        - if: not knows("buttons")
          text: '"You have noticed," he says. "About half of them do."'
        - if: knows("buttons")
          text: '"Even my temperature," he says.'
      sabre: '"I never meant to get good at it. It crept up on me."'
      buttons: '"It is nice to hear somebody else say it," he says.'
      rule_9:
        - if: not won
          text: '"I should quite understand if you preferred the kitchens."'
        - if: won
          text: '"The hot tap sticks," he says wretchedly. "You have to lift it."'
      ferreira: '"She may have gone to another firm," he says, and blows his nose.'
      rule_10:
        - if: not won
          text: '"To attend a duel," he says slowly. "And it does not say where?" The doctor remarks on his pulse.'
        - if: won
          text: '"To attend a duel," he says. "But somebody would have to challenge you." He looks about for such a person, twisting his glove.'
    shown:
      code: He reads it with his finger. "So that is what it says. I had always imagined something about dogs."
      truss: '"Oh, good," he says. "Oh, that looks as if it will hurt."'
      pistol: '"Is that the straight one? I have only heard of it."'
      napkin: He shuts his eyes. "Please. If I see it I shall have to try."
  hot:
    name: Hot
    blurb: Senior bath attendant, pink to the elbows
    stats: {build: 2, control: 5}
    unknown: {accuracy: 5, agility: 4}
    skills: {Wet Towel: {value: 3, stat: accuracy}, Dodge: {value: 2, stat: agility}}
    attack: Wet Towel
    defense: Dodge
    also: [the pink attendant, the senior attendant, the attendants]
    pronoun: he
    look: A wide man, gently steaming. He has no fingerprints left.
    greeting: '"No talking during the treatment," says Hot. "Unless it''s about the treatment. Or him."'
    replies:
      other: '"You''ll feel the benefit," says Hot, wringing something out.'
      insult: '"That''s the impurities coming out," says Hot.'
    shrugs:
      - '"That''s not my department," says Hot.'
      - '"You''re very tense," says Hot. "We''ll see to that."'
      - Hot gives the towel another turn.
    topics:
      himself:
        also: [who are you, his job, his number]
        text: '"I''m not one of your forty-one. I applied."'
      Cold:
        also: [his colleague, the other one, his partner]
        text: '"He rinses," says Hot. "It''s the heat that does the work. Anybody can rinse." Something moves in Cold''s cheek.'
        learn: feud
      treatment:
        also: [what do you want, the massage, what happens now]
        text: '"Towel, loofah, then an hour in the mud. You''ll be a new person. It won''t be one that can wrestle."'
      Baron:
        also: [the duel, the Champion, who sent you and why]
        text: '"A tenth of every bet, the house gets. That man''s the new roof. We don''t want him upset."'
        learn: bets
      Manager:
        also: [the candle, his employer, matches]
        text: '"Sits there in the dark, shouting for matches. It''s as much as your place is worth to keep him waiting."'
    told:
      bets: '"And who do you think pays for the towels?"'
      feud: '"There''s nothing to settle," says Hot, rather loudly.'
      average: '"He''s a very nice class of average," says Hot.'
    shown:
      pistol: '"That''s a cork," says Hot. "I''ve been hit by champagne."'
      truss: '"We''ll have that off you for a start."'
  cold:
    name: Cold
    blurb: Junior bath attendant, blue to the elbows
    stats: {build: 1, control: 4}
    unknown: {accuracy: 4, agility: 4}
    skills: {Loofah: {value: 3, stat: accuracy}, Dodge: {value: 2, stat: agility}}
    attack: Loofah
    defense: Dodge
    also: [the blue attendant, the junior attendant]
    pronoun: he
    look: A narrow man with a drip on his nose. It has been there so long that it has a point. He holds the loofah low, like a professional.
    greeting: '"Don''t mind me," says Cold. "I only go second. Ask him why I always go second."'
    replies:
      other: '"They all say that at first," says Cold.'
      insult: '"I''m numb to it," says Cold.'
    shrugs:
      - '"I couldn''t say," says Cold, and sniffs.'
      - '"That leaves me much as I was," says Cold.'
      - Cold tests the edge of the loofah with his thumb.
    topics:
      himself:
        also: [who are you, his job, being junior]
        text: '"Junior," says Cold. "Sixteen years. I''m older than he is."'
      Hot:
        also: [his colleague, the other one, going second]
        text: '"He only opens the pores," says Cold. "It''s the cold that cures. It''s in all the literature." Hot goes a shade pinker.'
        learn: feud
      treatment:
        also: [what do you want, the massage, what happens now]
        text: '"We had a bishop in March. He''s still very relaxed."'
      loofah:
        also: [his weapon, the sponge]
        text: '"I keep it in the ice house overnight."'
      Baron:
        also: [the duel, the Champion]
        text: '"Takes his bath tepid," says Cold. "Neither of us can get near him."'
    told:
      feud: '"He knows what I think," says Cold. "It would only want somebody to ask us both, straight out."'
      bets: '"We don''t see any of it," says Cold. "I don''t, anyway."'
    shown:
      coffee: He warms his hands at it for a moment, and then remembers who he is.
  zelenka:
    name: Mme Zelenka
    also: [Madame Zelenka, the old woman, my second]
    pronoun: she
    look: Five feet of black bombazine, with a pencil through the hat. She looks at you as a vet looks at a horse that somebody else has bought.
    greeting:
      - if: not dawn
        text: '"Ask," she says. "The duel, the weapons, the forty-one, yourself. Questions are free. It is the answers that take an hour."'
      - if: dawn and not won
        text: '"You have the figures," she says. "Ask me about weapons if you must. I shall say that you have the figures."'
      - if: won
        text: '"One," she says. "It is a nice shape, is it not? Now, we have a difficulty."'
    replies:
      thanks: '"Thank me at breakfast, if you are a guest."'
      apology: '"Apologising," she says, and writes it down. "Fair. It is not a weapon."'
      sympathy: '"I do not require it," she says, and keeps it anyway.'
      affection: It is like embracing an umbrella. "Grip, moderate," she says, and her hat is crooked.
      praise: '"Flattery. We test that at the bandstand."'
      insult: '"Invective, weak," she says, and rules a line through something.'
      threat: She moves her head an inch, and makes a note about your reach.
      farewell: '"You are not going anywhere without me. That is what a second is."'
      health: '"My liver is as it was. It is you that we are examining."'
      wants: '"To be right, once, before breakfast. Find out what you are good at, and choose that."'
      help: '"I am helping. This is what it is like."'
    shrugs:
      - '"That is not a thing that can be measured," she says.'
      - '"No," says Zelenka, and makes a note that you asked.'
      - '"I had a client who was interested in that. He does the boots."'
    topics:
      herself:
        also: [who are you, her story, why she is a second]
        text: '"I came for my liver, and saw a man lose at his own trade, and said so. It turned out that this made me his second."'
      me:
        also: [what am I good at, my talents, my chances]
        text:
          - if: not won
            text: '"All your life you may have been a genius at something, and passing the toast. Try a thing. See whether it works. Write it down."'
          - if: won
            text: '"Better than average," she says. "I have never said that to anyone."'
      duel:
        also: [the rules, best of three, dawn]
        text:
          - if: not won
            text: '"Three bouts, and you name the weapons each time. A tie is his. Nobody is killed; they are too short of staff."'
          - if: won
            text: '"It is over. I keep looking, and it is still over."'
      weapons:
        also: [which weapon, what to choose, the choice of weapons]
        text: '"Wrestling for the arm, pistols for the eye, chess for the head, insults for the tongue. Choose the one that you have evidence for."'
      advice:
        also: [what should I do, what next, her plan]
        text:
          - if: not dawn and not visited("suite")
            text: '"Try what you might fail at, about half the time. When something goes well twice, stop. And keep an hour."'
          - if: not dawn and visited("suite")
            text: '"Whichever way you mean to fight at dawn, try that on the safe. Unless you know the number."'
          - if: dawn and not won
            text: '"If it worked last night, do it again. This is all of science."'
          - if: won
            text: '"There is a rule after Rule 9, and there are forty-one people who owe you a favour. I should use one or the other."'
      Champion:
        also: [the Baron, the gentleman, my opponent]
        text:
          - if: not knows("average")
            text: '"Nineteen years I have watched for the thing he is good at. Ask the nun how he shoots. Ask the waiter how he plays."'
          - if: knows("average")
            text: '"A man like a ruled line. You have only to be above it somewhere."'
      forty-one:
        also: [the losers, the staff, her clients]
        text: '"Each chose the thing he was proud of, and had not examined since he was twenty. Then they are put to work at random, and half of them are prodigies. It makes me ill."'
        learn: pride
      sandwich:
        also: [the buffet, the insult, why me]
        text: '"It was there in my time. When the bookings fall off, the Management moves it to the front."'
        learn: bait
      Management:
        also: [the Manager, the hotel, Bad Tidingen]
        text:
          - '"One hotel, one spring, one Manager, whom nobody sees."'
          - if: not knows("bets")
            text: She sniffs. "Ask in the card room how it pays."
          - if: knows("bets")
            text: She sniffs. "And one racehorse."
      steel:
        also: [the sabre, swords, fencing]
        text: '"Number two chose sabres, and it was close. Since then he has practised. You are proud of your fencing? I thought so. No."'
        learn: sabre
      hours:
        also: [time, how long have I got, the spare hour]
        text:
          - if: hours > 1
            text: '"Enough to find one thing out properly, and not enough to find out everything. It is the usual amount."'
          - if: hours == 1
            text: '"One. That is the one for your pocket."'
          - if: hours < 1
            text: '"Gone," she says. "They do."'
      figures:
        also: [her notebook, her notes, what she is writing]
        text: '"What you tried, what the die said, whether it worked. There is no column for how you felt."'
      luggage:
        also: [my bags, my things, my trunk on the express]
        text: '"It will be in Trieste by morning. Be glad for it."'
      examiners:
        also: [Ottokar, Sister Walburga, the Professor, Mr Pym]
        text: '"Nine, twenty-three, four and thirty. I told each of them to think again. Now they agree with me, and carry things."'
      Code:
        also: [Rule 9, Rule 10, the rule book]
        text:
          - if: not knows("rule_9")
            text: '"Seconds are given Rules 1 to 8. I have been told that the rest would not concern me."'
          - if: knows("rule_9") and not knows("rule_10")
            text: '"I never read past losing," she says. "It had not come up."'
          - if: knows("rule_10")
            text: '"Nineteen years, and it was on the next page."'
    told:
      bait: '"Yes. I reached for it myself, but I am short."'
      bets: '"Good. Now you know why the stairs to your room are so well waxed."'
      pride: '"At last," she says, "a client who listens to the other clients."'
      average: She turns back through a great many pages. "Five," she says. "Five. Five. I thought that he was concealing something."
      sabre: '"Then we shall not be choosing it, shall we?"'
      buttons: '"Buttons." She is silent for a time. "I have lost forty-one duels to haberdashery."'
      rule_9:
        - if: not won
          text: '"So the prize is the same as the forfeit, with a better room. Win anyway. One thing at a time."'
        - if: won
          text: '"I heard," she says. "I am thinking. You think also."'
      ferreira: '"That is sad," she says, "and if you choose insults, it is useful."'
      price: '"A man who has one number uses it for everything," she says.'
      rule_10: '"And who names the place?" she says. "Who has named everything, all along?" She waits, with the pencil.'
    shown:
      code: She reads it once, and does something with her face that she has evidently not done for years.
      rosin: '"One point, for wrestling. It is a point."'
      truss: '"Two points, for wrestling. Do not tell me where it goes."'
      corks: '"One point, for pistols. Do not suck them."'
      pistol: '"Two points, for pistols. And it is evidence, which is better."'
      coffee: '"One point, for chess." She inhales, briefly.'
      napkin: '"Two points, for chess. The gravy is not a move."'
      lozenge: '"One point, for insults. Pick the fluff off."'
      drummer: '"Two points, for insults. Leave her room to come in."'
  urn_woman:
    name: the woman at the urn
    also: [the woman, the tea lady, the waitress]
    pronoun: she
    look: She has the forearms of a tea lady and the bearing of an admiral. There is a small 12 on her apron.
    greeting: '"Tea, coffee, or the train," she says, without moving her lips. "I recommend the train."'
    replies:
      other: '"That''s as may be," she says, and rubs a clean part of the urn.'
      thanks: '"I did shake my head," she says. "I want that remembered."'
      sympathy: '"You get used to the steam," she says.'
      insult: '"I''ve had a fleet say that to me," she says.'
    shrugs:
      - '"I only do the urn," she says.'
      - She glances at the gentleman, and polishes a spoon.
    topics:
      herself:
        also: [who are you, her apron, the number]
        text: '"I only got off to stretch my legs," she says. "That was in 1900."'
      warning:
        also: [why she shook her head, what is wrong, what should I do]
        text: '"I''m not allowed to put customers off the food," she says, and shakes it again.'
      food:
        also: [the ham sandwich, buns, something else to eat]
        text: '"It''s our most popular line. Nobody has ever complained of the taste."'
      Champion:
        also: [the man in the sash, who is he, the Baron]
        text: '"That''s the Baron. He''s no trouble. It''s a pity, really, what happens."'
      tea:
        also: [coffee, a drink, the urn]
        text: '"It takes five minutes to cool," she says. "You''ve got three."'
  cabman:
    name: the cabman
    also: [the driver, the cabby, the coachman]
    pronoun: he
    look: He and the horse are under the same blanket. Only one of them has a slide rule.
    greeting: '"Hotel?" he says. "That depends. Have a look at the tariff."'
    replies:
      other: '"No charge for that," says the cabman, having checked.'
      thanks: '"Gratuities are in the second bracket," says the cabman.'
      insult: '"Abuse is fourpence," says the cabman, and moves the slide.'
    shrugs:
      - '"That''d be extra," says the cabman.'
      - He looks for it on the tariff, and it is not there.
    topics:
      himself:
        also: [who are you, his number, his duel]
        text: '"Number twenty-six. I was a jockey. I chose horses." He pats the slide rule. "Never knew I had it in me."'
      fare:
        also: [the price, how much, the tariff]
        text: '"Let the hill be h," he begins, and Zelenka shuts her eyes.'
      hotel:
        also: [the hill, the town, the way]
        text: '"Straight up. There''s no road down; there''s been no call for one."'
      Champion:
        also: [the Baron, the gentleman]
        text: '"Eleven stone. I''ve had him in the cab, and it''s like carrying the mean."'
  ottokar:
    name: Ottokar
    also: [the pump man, the professor of Greek, the strongman, number nine]
    pronoun: he
    look: A scholar's stoop, on top of a pair of shoulders like a chest of drawers. He wears his pince-nez very carefully.
    greeting:
      - if: not dawn
        text: '"Come in, come in. Ask me about wrestling, or the pump. Or Greek, though I find it upsets me."'
      - if: dawn and not won
        text: '"Courage," he says, and pats you, and helps you up.'
      - if: won
        text: He says something long in hexameters, and asks whether you would like anything torn down.
    replies:
      other: '"There is a word for that in Greek," he says, "but I find that I no longer miss it."'
      thanks: '"Not at all," he says, and shakes your hand with one finger, for safety.'
      sympathy: '"It was a blow at the time. But I sleep wonderfully."'
      praise: '"So they tell me. I had hoped that it would be said of my footnotes."'
      insult: '"Aristophanes has that," he says mildly, "with a better verb."'
      health: '"Disgracefully well."'
    shrugs:
      - '"The sources are silent," he says.'
      - '"It is rather outside my period."'
      - He thinks, and absently straightens a horseshoe.
    topics:
      himself:
        also: [who are you, his story, his strength]
        text: '"I had a man to carry my dictionary. For twenty years I thought I was delicate."'
      Greek:
        also: [his duel, the aorist, why he lost]
        text: '"I was so sure of it that I had not looked at it since my book. We were all like that. One chooses what is on one''s card, and the real thing is in the cellar all the time."'
        learn: pride
      wrestling:
        also: [any tips, how to wrestle, what should I do]
        text: '"Get underneath, and then disagree. If the pump defeats you, I should try some other subject."'
      pump:
        also: [the handle, the fountain, his work]
        text: '"It was built for two mules. They send their regards."'
      prizes:
        also: [the rosin, the truss, what can I win]
        text: '"Rosin for the pump. For the nymph, something more personal. One would not need both."'
      Baron:
        also: [the Champion, the gentleman, my opponent]
        text: '"His Greek was that of a man who has done a little Greek. It was quite unanswerable."'
      Zelenka:
        also: [my second, the old woman]
        text: '"She begged me to lift something first. I told her that I did not see the relevance."'
      Management:
        also: [the Manager, the hotel, escaping]
        text: '"I could remove the gates, of course. But one gave one''s word; and nobody has asked me nicely."'
    told:
      average: '"The golden mean," he says. "I lectured on it. I had no idea that it was so dangerous."'
      pride: '"There is a word for it. I am happy to say that it has gone."'
      buttons: '"So he is in the underworld too, and merely has the better chair."'
      rule_9: '"Like Atlas. One should never agree to hold anything for a moment."'
      bait: '"Six pomegranate seeds, in the original. It is always catering."'
    shown:
      rosin: '"On the hands," he says. "I made a mistake about that at first."'
      truss: '"Be good to it. It pulls a little to the left."'
      code: '"A corrupt text," he says, "but the sense is clear, and it does not say where."'
  walburga:
    name: Sister Walburga
    also: [the nun, the sister, number twenty-three]
    pronoun: she
    look: A round, calm face in a starched coif. One eye is always slightly closed.
    greeting:
      - if: not dawn
        text: '"Peace be with you. Keep behind the line. You may ask me about shooting, or about the Baron''s scores."'
      - if: dawn and not won
        text: '"I have prayed for you," she says, "and allowed for the wind."'
      - if: won
        text: '"I knew," she says. "Well, I hoped. Well, I had a cork ready."'
    replies:
      other: '"Bless you," she says, allowing for the wind.'
      sympathy: '"We are not sent more than we can hit."'
      praise: '"It is not I who shoot," she says. "But I am told that I group well."'
      insult: '"I shall remember you in my prayers," she says, and the one eye closes a little further.'
      health: '"Steady, thank you."'
    shrugs:
      - '"It has not been revealed to me," she says.'
      - '"We must leave that to Providence."'
      - She smiles, and sights along a finger at something very far away.
    topics:
      herself:
        also: [who are you, her vocation, her story]
        text: '"I thought that I was called to stillness. I was, but it was so as not to spoil the shot."'
      prayer:
        also: [her duel, silent prayer, why she lost]
        text: '"I was known for it throughout the diocese. That should have warned me. We each chose our vanity, and were each given something else to do."'
        learn: pride
      shooting:
        also: [any tips, how to aim, what should I do]
        text: '"Breathe out, and want nothing. If the ducks do not fall, my child, it is a sign, and I should heed it."'
      scores:
        also: [the Baron's shooting, five out of ten, the Champion]
        text: '"I gave him the bent pistol: five. I put out the lamp: five. I have asked in the other rooms, and it is the same with everything. It is almost holy."'
        learn: average
      prizes:
        also: [the corks, the pistols, what can I win]
        text: '"Dry corks for the ducks. For the candle, the one pistol that points where it is looking."'
      Manager:
        also: [the Management, his office, the hotel]
        text: '"I bear him no malice. I put his light out every night at about the time that he starts counting."'
      Zelenka:
        also: [my second, the old woman]
        text: '"She threw a bun at me, the night before, and I hit it with a hymn book. She did try to tell me."'
      Ottokar:
        also: [the pump man, the others, the forty-one]
        text: '"We are all very close," she says, and for once looks slightly to one side of the mark.'
    told:
      average: '"The lukewarm are spoken of severely," she says. "But I do not think that they had met him."'
      bets: '"Then I shall start on his ink bottle."'
      buttons: '"Poor soul. And I have been praying for him under the wrong name."'
      rule_9: '"The last shall be first, and the first shall have to stay. I thought there would be something."'
    shown:
      corks: '"Keep them next to the skin," she says.'
      pistol: '"I call her Constance. Do not snatch."'
      code: She reads it from where she stands. "There is a misprint in the footnote," she says. "Otherwise, alleluia."
  anton:
    name: the Professor
    also: [Big Anton, Anton, the waiter, number four]
    pronoun: he
    look: His nose has been broken in both directions, and his ears are like something off the menu. Behind them, you can almost hear it ticking.
    greeting:
      - if: not dawn
        text: '"You''re going to ask about chess," he says, "then the Baron''s game, then the betting. Go on, though. I like to hear it."'
      - if: dawn and not won
        text: '"I''ve seen how it comes out," he says. "Both ways."'
      - if: won
        text: '"There''s still a move," he says. "It''s one of those where you let him hit you."'
    replies:
      other: '"Noted," says the Professor. "Mind the soup."'
      sympathy: '"Don''t be. Nobody''s hit me for years."'
      praise: >-
        "It's only seeing what the other fellow's going to do. I wish I'd thought of it in the
        ring."
      insult: '"That''s a weak opening," he says kindly.'
      health: '"Up in eight and level in one."'
    shrugs:
      - '"That''s not on my board," he says.'
      - '"I''ve looked at that, and it doesn''t lead anywhere."'
      - '"No," he says gently. "Try another piece."'
    topics:
      himself:
        also: [who are you, his story, his nickname]
        text: '"They put me in here to carry the heavy tureen. Second night, I said, excuse me, sir, your rook''s hanging. I didn''t know what a rook was."'
      boxing:
        also: [his duel, the Danube, why he lost]
        text: '"I''d had the belt so long, I''d stopped turning up. He hit me an ordinary one. It''s the same with all of us: you pick what you used to be told."'
        learn: pride
      chess:
        also: [any tips, how to play, what should I do]
        text: '"Don''t have ideas. Look at what''s there. If you can''t do the problem, don''t sit down to the game."'
      Baron's game:
        also: [how the Baron plays, the Champion, my opponent]
        text: '"I''ve kept all his games and added them up. Dead middle. Same at billiards, same at spelling. You could set the clocks by him."'
        learn: average
      betting:
        also: [the bets, the Management, the Manager]
        text: '"The house takes a tenth, win or lose, and they only come because he''s unbeaten. They take it very personally when somebody tries."'
        learn: bets
      prizes:
        also: [the coffee, the napkin, what can I win]
        text: '"Coffee for the problem. Beat me, and I''ll write you down what he always does."'
      soup:
        also: [dinner, the menu, food]
        text: '"It''s the waters, with a leek in it."'
      Zelenka:
        also: [my second, the old woman]
        text: '"Sound, but she''s only ever had pawns."'
    told:
      average: '"That''s it. So you don''t need a brilliancy. You need a six."'
      bets: '"I know. I do the sums for them. I''ve been rounding down."'
      rule_9: '"Zugzwang," he says, with respect. "There''ll be a way out. There''s generally a rule after a rule."'
      buttons: '"I thought so. He always does up the bishops."'
    shown:
      coffee: '"Not where the doctor can smell it."'
      napkin: '"That''s a knight. That''s gravy. That''s a knight with gravy on."'
      code: He only glances at it. "Mate in one," he says.
  pym:
    name: Mr Pym
    also: [the announcer, the lighthouse keeper, number thirty]
    pronoun: he
    look: A small, weathered man in a jersey. Until he opens his mouth you would take him for a bollard.
    greeting:
      - if: not dawn
        text: '"Ask me about speaking," he murmurs, "or the band," and it is like being called home across the fields.'
      - if: dawn and not won
        text: He has been asked not to say anything. He whispers "Morning," and two bankers resolve to lead better lives.
      - if: won
        text: '"Well done," he says. You will have it on your tombstone.'
    replies:
      other: '"Ah," says Mr Pym, and you feel that you have never been so well understood.'
      thanks: '"It was nothing," he murmurs, and you want to have it carved on something.'
      insult: '"Perhaps so," he says, so beautifully that you long to take it back.'
    shrugs:
      - '"I don''t know," he murmurs, and it seems the wisest thing that you ever heard.'
      - '"Couldn''t tell you." Somebody nearby stifles a sob.'
      - He shakes his head, sparing you.
    topics:
      himself:
        also: [who are you, the lighthouse, his voice]
        text: '"There was only me and the gulls. I did think it odd how they used to gather."'
      staring:
        also: [his duel, why he lost, the staring contest]
        text: '"Eleven years I''d looked at the sea. But the sea doesn''t look back, sort of apologetic. We all picked what we''d never had tested."'
        learn: pride
      speaking:
        also: [oratory, any tips, what should I do]
        text: '"Say what it is, and stop." He stops. It is overwhelming.'
      prizes:
        also: [the lozenge, the cymbal, what can I win]
        text: '"Lozenge if they sit up. Drummer if they stand."'
      band:
        also: [the music, the musicians, the tune]
        text: '"Numbers thirty-one to thirty-six. A firing squad, they were. Lovely sense of time."'
      lost property:
        also: [the announcements, the galosh]
        text: '"A hatpin. A child''s mitten." He sees your face. "It was claimed," he says quickly.'
      Baron:
        also: [the Champion, my opponent, insults]
        text: '"He''ll say something quite ordinary, and it''ll be true. You want to get in first."'
      attendants:
        also: [Hot and Cold, the Management, the Manager]
        text: '"The Manager keeps two bath men for people who look like winning. They don''t get on. Get them on to which of them does the good."'
      Zelenka:
        also: [my second, the old woman]
        text: '"She''s the only one it doesn''t work on. She asks me to speak up."'
    told:
      average: '"Somebody has to be," he murmurs, and you want to put up a statue to them.'
      buttons: '"One button salesman," he says. "Unclaimed." It is some time before you can see.'
      rule_9: '"They''d not leave you, the forty-one. Not if it was put to them right."'
    shown:
      lozenge: '"There''s a good bit left on that."'
      drummer: '"She''ll not let you down. Pause after the noun."'
      code: '"Best not give it me," he says. "I read out a laundry list once, and there was a rising."'
  duchess:
    name: the drummer
    also: [the duchess, number seventeen, the band]
    pronoun: she
    look: She has her sleeves rolled up and her tiara on the side drum, where it gives a nice rattle.
    greeting: '"Do shout," she says. "One has gone blissfully deaf."'
    replies:
      other: '"Splendid!" she cries, on the cymbal.'
      insult: '"Can''t hear you!" she cries, and makes sure of it.'
    shrugs:
      - '"No idea!" she cries, and hits something.'
      - She answers with a short roll and a shrug.
    topics:
      herself:
        also: [who are you, her duel, her story]
        text: '"I chose precedence. He held the door for me, and I went through it, and apparently that was that."'
      drums:
        also: [the cymbal, drumming, the music]
        text: '"Fifty years of opening things, and nobody told me that one could hit them."'
      help:
        also: [her promise, will you play for me, the duel]
        text:
          - if: not has("drummer")
            text: '"Get this lot on their feet and I''m yours. I don''t play for people who mumble."'
          - if: has("drummer")
            text: '"Dawn, on the lawn. I shall bring the big one."'
      Mr Pym:
        also: [the announcer, the lighthouse keeper]
        text: '"I am told that he is marvellous."'
    shown:
      drummer: '"One''s word is one''s word," she says, and gives you a sample.'
  insomniac:
    name: the nearest insomniac
    also: [the insomniacs, the audience, the man in the bath chair]
    pronoun: he
    look: A nose, between a rug and a nightcap. His eyes are like two poached eggs that have seen everything.
    greeting: '"Don''t lower your voice on my account," he says bitterly.'
    replies:
      other: '"Now I shall lie here wondering what you meant by that," he says.'
    shrugs:
      - '"I shall be thinking about that all night now," he says.'
      - '"I''ve heard it," he says, and turns over.'
    topics:
      sleep:
        also: [insomnia, himself, why he is awake]
        text: '"I dropped off in 1904, but somebody told me."'
      rugs:
        also: [his rug, the blankets, the cold]
        text: '"We hate them. They itch. It only wants someone to say so."'
      speeches:
        also: [what they like, the toast, any tips]
        text: '"A toast we can do lying down. Anything more, and you had better mean it."'
      duel:
        also: [the Baron, the Champion, dawn]
        text: '"We always go. It''s something to be up for."'
  banker:
    name: the stoutest banker
    also: [the bankers, the guests, a banker]
    pronoun: he
    look: He is taking the cure, and the cure is losing. A betting slip sticks out of his cuff.
    greeting:
      - if: not won
        text: '"Ah, the runner," he says, and looks at your teeth. "Care to hear the odds?"'
      - if: won
        text: '"Ruined," he says. "Do you know, I feel rather better."'
    replies:
      other: '"I shall put it to your account," he says.'
      insult: '"I have been called that by governments," he says.'
    shrugs:
      - '"I should want to see security," he says.'
      - '"I leave that sort of thing to my clerks."'
    topics:
      odds:
        also: [the betting, my chances, his bet]
        text:
          - if: not won
            text: '"Forty to one, less the Management''s tenth. It pays for the whole hotel. They would be most put out if you won."'
          - if: won
            text: '"Forty to one, and the Management has had its last tenth. Somebody in a black hat had a crown on you."'
        learn: bets
      cure:
        also: [himself, the waters, his health]
        text: '"Six glasses a day, and no excitement. That is why we back the Baron."'
      Champion:
        also: [the Baron, my opponent]
        text: '"Never up, never down. I wish I could get bonds like him."'
      waiter:
        also: [the Professor, Anton, his game]
        text: '"I have owed that man a move since Easter."'
    told:
      average: '"Naturally. Nobody ever beats the average. It is the first thing that we do not tell the customers."'
      bait: '"It is carried on the books at cost," he says.'
  clerk:
    name: the night clerk
    also: [the clerk, number thirty-eight]
    pronoun: he
    look: A soft, attentive man in paper cuffs. He has agreed with you already, and is waiting to hear what about.
    greeting: '"I''m not supposed to discuss the safe," he says. "Or the riddle, or the Manager. Which did you want?"'
    replies:
      other: '"I do so agree," says the clerk.'
      insult: '"Oh, I am," says the clerk. "I''ve always said so, when anybody else has."'
    shrugs:
      - '"I expect you''re right," he says.'
      - '"That would be the day clerk."'
      - He waits, in case there is more. He is very good at it.
    topics:
      himself:
        also: [who are you, his job, patience]
        text: '"It was who could wait longer, in the end. I''d have won, only he said shall we stop, and I''m so easily led."'
      Manager:
        also: [the Management, his employer, when he is back]
        text: '"I''ve only ever seen the door closing. He''ll be a while. I moved the matches."'
      combination:
        also: [the number, the riddle, how to open the safe]
        text:
          - '"It''s what something costs. He goes down to the station on Sundays to look at it."'
          - if: knows("price")
            text: You have lately seen a price, now that you think of it.
      Code:
        also: [Rule 10, the book, the rules]
        text: '"I''ve dusted it. It''s quite a short rule, for the size of the thumb."'
      Baron:
        also: [the Champion, Noakes]
        text: '"I make up his bill. The first item''s been carried forward two hundred and twenty-eight times."'
      Zelenka:
        also: [my second, the old woman]
        text: '"She told me to choose arguing. I said that she was quite right, and then somebody else said patience."'
      alarm:
        also: [will you tell, the porters, raising the alarm]
        text: '"I could ring. Would you say I should?" You would not. "No," he says.'
    told:
      price: '"I couldn''t possibly say," he says, and looks from you to the dial, and back, and at the dial.'
      bets: '"A tenth of it, and a tenth of the tenth for handling."'
      rule_9: '"That''s as far as most Champions get."'
      bait: '"I order the dusters," he says, and hangs his head.'
  doctor:
    name: the doctor
    also: [the physician, the medical man]
    pronoun: he
    look: A frock coat with a watch in its hand. He has not cured anybody for years, and is thought very sound.
    greeting:
      - if: not won
        text: '"Not now," he says, counting. "Unless it concerns the patient."'
      - if: won
        text: '"He was trying," he says. "I have signed it. I cannot think what went wrong."'
    replies:
      other: '"That is a common symptom," says the doctor, and consults his watch.'
      health: '"I am not at liberty to discuss a patient."'
    shrugs:
      - '"That is not a medical question."'
      - '"Take the waters," he says, without looking up.'
    topics:
      patient:
        also: [the Baron, his pulse, the Champion]
        text: '"Seventy-two. Height, weight, wind and wits, all exactly as in the textbook. I sometimes think that he is the man they drew it from."'
        learn: average
      trying:
        also: [losing on purpose, cheating, the certificate]
        text: '"If he slackens, the bout is void and we begin again. It shows in the ears."'
      himself:
        also: [who are you, his job, who pays him]
        text: '"I am entirely independent. It is a condition of my employment."'
      my health:
        also: [me, my wounds, a sick note]
        text: He looks at your tongue from where he is. "Fit for light kitchen duties," he says.
    told:
      buttons: '"Patients often believe that they are somebody ordinary."'
      bets: '"I never bet. I have shares."'
    shown:
      coffee: '"That is poison," he says. "Where did you get it? Is there any more?"'
      truss: '"Surgical," he says, with regret. "I have to allow it."'
  umpire:
    name: the umpire
    also: [the referee, the judge]
    pronoun: he
    look: White coat, panama, and a book of rules. His right thumb is flat and pale, like something grown under a stone. He has beautiful manners.
    greeting:
      - if: not won
        text: '"The challenged party may inquire as to the rules or the weapons," he says, "and may then get on with it."'
      - if: won
        text: '"Champion," he says, and bows. "I have not yet had the honour of congratulating you properly."'
    replies:
      other: '"So noted," says the umpire, with a slight bow. "It does not affect the score."'
      insult: '"That is provided for," says the umpire pleasantly, "and I shall overlook it."'
    shrugs:
      - '"The Code does not provide for it."'
      - He turns a page, and turns it back. "No," he says.
    topics:
      rules:
        also: [the duel, best of three, a tie]
        text: '"Two bouts win. A tie is the Champion''s. The challenged party names the weapons, and in principle the time and place, though nobody has ever troubled."'
      weapons:
        also: [what is allowed, something else, sabres]
        text: '"Anything on the table, or anything that you can explain to me. Cold steel is kept for a third bout."'
      Rule 9:
        also: [the winner, what happens if I win, the prize]
        text: '"Whoever beats the Champion is the Champion, and resides. It is considered an honour."'
        learn: rule_9
      Rule 10:
        also: [the next rule, his thumb, the book]
        text: '"I am instructed that it is where I keep my thumb. I do not lift it for anything short of common courtesy."'
      himself:
        also: [who are you, his job]
        text: '"I came to umpire the croquet. There has not been a gap."'
    told:
      rule_10: '"I could not confirm that," he says. "I should be bound by it, however."'
      bait: '"The provocation was in order. It always is."'
      buttons: '"He is a baron under Rule 3."'
    shown:
      code: He turns as white as his coat. "That is the office copy," he says. "It has no thumb."
      pistol: He looks down it. "Straight. Irregular, but not forbidden."
      napkin: '"Competitors may bring their own linen."'
  porter:
    name: the head porter
    also: [the porters, the guards, the gatekeeper]
    pronoun: he
    look: The largest of six. They have been chosen to fit the gateway.
    greeting: '"Morning, Champion," he says. "Going anywhere? No."'
    replies:
      other: '"Very good," says the head porter, and goes on fitting the gateway.'
    shrugs:
      - '"You''d have to ask at the desk."'
      - '"Very good, Champion," he says, and stays where he is.'
    topics:
      way out:
        also: [opening the gates, leaving, let me through]
        text: '"Staff may go. The gentleman may go. You we open for if the umpire says so, and not otherwise."'
      pay:
        also: [a bribe, a tip, himself]
        text: '"We''re on wages," he says. "You couldn''t touch it."'
      forty-one:
        also: [the staff, Ottokar, a riot]
        text: He glances at Ottokar. "We're hoping nobody puts it to them," he says.
      train:
        also: [the 7.10, the station, the time]
        text: '"Lovely view of it from your room."'
    shown:
      code: '"I don''t read," he says. "Is there a duel on somewhere, or isn''t there?"'
    told:
      rule_10: '"Then you''d want a duel to go to, wouldn''t you?"'

vars:
  hours: 5
  lisbon: false  # the Baron has told his story; it only colours the text
  dawn: false  # the duel has begun; likewise
  won: false  # the duel is won; likewise
show: {hours: Hours to spare}

start: buffet
scenes:

  # The evening

  buffet:
    title: The station buffet
    text: >
      The express stops at Bad Tidingen for four minutes, and there is one
      sandwich left. You have almost reached it when you notice another hand,
      in a lavender glove, coming the other way.

      It belongs to a long, grey gentleman with a sash. All round the buffet,
      people are putting down their cups. The woman at the urn looks straight at
      you and very slightly shakes her head.
    tip: >
      Every roll adds a Known Stat, a die, and an Unknown Stat that nobody will tell you.
      You see the die and whether it worked, and each result narrows down what you must be.
    facts: [Bad Tidingen is a mountain spa in about 1910., The gentleman is the Baron. He looks sorry already.]
    secret: The sandwich is bait. The Management has used the same one for years.
    people: [baron, urn_woman]
    things:
      sandwich:
        name: the sandwich
        also: [the ham sandwich, the food, the plate]
        use:
          also: [eat the sandwich, bite the sandwich]
          text: You would have to get there first, and the glove is gaining.
      glove:
        name: the lavender glove
        also: [the hand, his gloves]
        look: Kid, and worn thin across the backs of the fingers, which is an odd place.
        take: He is going to let you have it in a moment.
      sash:
        name: the sash
        look: Watered silk, faded along the top like a curtain.
        take: '"It is not as easy as that," says the gentleman. "I wish it were."'
      urn:
        name: the urn
        also: [tea, the tea urn]
        look: You can see the whole buffet in it, bent, and all of it is watching you.
        use:
          also: [have some tea, pour a cup of tea]
          text: The woman puts her hand over the tap. She is trying to save you time.
      cups:
        name: the cups
        also: [the people, the customers, the crowd]
        look: All down now. One man has got out a small notebook and is giving odds.
        take: They are other people's, and you did not get off for tea.
      express:
        name: the express
        also: [the train, my carriage]
        look: Through the window you can see your own seat, with your own book on it.
      counter:
        name: the counter
        also: [the buffet, the station, the price ticket]
        look: Twelve feet of marble with one plate on it. The price ticket has faded to nothing.
    topics:
      sandwich: Ham. It has been dusted recently.
      gentleman: His sash says RESIDENT CHAMPION. He is looking past you at the train, as a dog looks at a door.
      woman: She mouths something. It is either "run" or "bun", and there are no buns.
    choices:
      snatch:
        text: Get there first
        also: [grab the sandwich, take the sandwich, snatch it]
        check: {stat: accuracy, vs: {who: baron, stat: accuracy}}
        success:
          text: The sandwich is yours. "An insult," says the gentleman wearily, and drapes the glove across your face.
          goto: platform
        failure:
          text: You seize his thumb and put mustard on it. "An assault," he says wearily, and drapes the glove across your face.
          goto: platform
      defer:
        text: Insist, graciously, that he have it
        also: [let him have it, offer him the sandwich, after you]
        check: {stat: presence, difficulty: 10}
        success:
          text: It is so well done that someone claps. "Condescension," he says wearily, and drapes the glove across your face.
          goto: platform
        failure:
          text: It comes out as a remark on his figure. He sighs, and drapes the glove across your face.
          goto: platform
      halve:
        text: Offer to go halves
        unlisted: true
        also: [share the sandwich, offer to share, cut the sandwich in half, split it with him]
        then:
          text: The knife bounces off. There is an inventory number on the crust, and a date in the last century. "You have blunted the hotel's cutlery," he says wearily, and drapes the glove across your face.
          learn: bait
          goto: platform
      bolt:
        text: Leave it, and run for the train
        unlisted: true
        also: [get back on the train, run away, leave the buffet]
        then:
          text: The door is marked PUSH, and pulls. "You turned your back on me," he says wearily, and reaches round with the glove.
          goto: platform
    improvise:
      goal: settle the matter of the sandwich
      difficulty: 10
      success: {text: '"Neatly done," he says. "I am afraid I must resent it." The glove smells of mothballs.', goto: platform}
      failure: {text: The sandwich lands on his boot. He already has the glove off., goto: platform}

  platform:
    title: Your second
    text: >
      The express leaves with your luggage. When the steam clears there is a
      small old woman in it, holding out a card: MME ZELENKA, SECOND.

      "Dawn, on the croquet lawn, best of three. The loser works at the hotel
      until the Baron is beaten, and he has won forty-one in a row. But you have
      the choice of weapons. Anything! So: what are you good at?" You open your
      mouth. "No. That is what you think you are good at. The forty-one all
      thought. We are going to find out."

      Her trunk is on the platform, the hotel is up a hill, and the one cab has a
      tariff like a page of algebra.
    tip: Type /sheet to see what you have worked out so far. The chances shown come from that, so they shift as you learn.
    facts: [Zelenka has seconded all forty-one losers and takes it personally., The next train is the 7.10.]
    people: [zelenka, cabman]
    things:
      card:
        name: Zelenka's card
        also: [her card, the visiting card]
        look: MME ZELENKA, SECOND. Underneath it said "Never Beaten", and then "Seldom", and now it is rubbed through.
        take: She holds on to it. It is the only one.
      trunk:
        name: her trunk
        also: [her luggage]
        use:
          also: [open the trunk, look inside the trunk]
          text: She sits on the lid. "Tomorrow, if you need them."
      cab:
        name: the cab
        also: [the horse, the carriage, the taxi]
        look: A landau, with a horse at one end. Neither has moved since the tariff was revised.
        use:
          also: [take the cab, get in the cab, pay the fare]
          text: '"At that price?" says Zelenka. "Read it first."'
      tariff:
        name: the tariff
        also: [the fares, the price list]
        look: So much a mile, so much a degree of slope, and a bracket that opens on line two and is never heard of again.
      hotel:
        name: the hotel
        also: [the hill, the town, the road]
        look: Three hundred windows at the top of a hill, like a wedding cake that has been put out of reach.
      express:
        name: the express
        also: [my luggage, the steam, the rails, the platform]
        look: A red lamp, getting smaller. Everything you own is going to have a lovely time.
        use:
          also: [run after the express, follow the rails]
          text: Zelenka has your sleeve. "Number six tried that. It is ninety miles, and he does the windows."
    topics:
      baron: '"Sabres, pistols, chess, dumplings. Once, flower arranging. There was a great deal of blood."'
      zelenka: '"Forty-one duels without a win," she says. "You will not find anyone with more experience."'
      train: '"The 7.10. It stops for under a minute. I should not get attached to it."'
      trunk: '"Bandages," she says. "Mostly."'
    choices:
      trunk:
        text: Carry her trunk up the hill
        also: [pick up the trunk, lift the trunk, walk up to the hotel]
        check: {stat: vigor, difficulty: easy}
        success: {text: 'At the top she takes out two flatirons and leaves them by the road. "Hm," she says.', goto: pump_room}
        failure: {text: 'Halfway up she takes it from you, tucks it under one arm, and makes a note.', goto: pump_room}
      tariff:
        text: Find the mistake in the cabman's tariff
        also: [check the tariff, work out the fare, dispute the fare]
        check: {stat: reasoning, difficulty: 10}
        success: {text: 'Read properly, it says that he owes you a crown. "Hm," says Zelenka.', goto: pump_room}
        failure: {text: You find one. It was in your favour. Zelenka pays and makes a note., goto: pump_room}
    improvise:
      goal: get the trunk up to the hotel
      difficulty: 10
      success: {text: '"Hm," says Zelenka, and underlines something.', goto: pump_room}
      failure: {text: The trunk gets there in the end. Zelenka crosses something out., goto: pump_room}

  # Four trials, and too few hours for them all

  pump_room:
    title: The pump room
    text: >
      "Four rooms," says Zelenka. "Arm, eye, head, tongue. We do not go back, and
      every try costs an hour. Keep one hour in your pocket. Something always
      comes up."

      The waters are raised from the earth by Ottokar, number nine of the
      forty-one, who was a professor of Greek and chose Greek. After twelve years
      at the pump he has turned out to be the strongest man in the province. "If
      one had only known," he says.
    tip: A roll near 50% teaches you most, win or lose. A prize here helps only if you choose wrestling at dawn.
    facts: [All the hotel staff are the Baron's beaten opponents., "The rooms test Vigor, Accuracy, Reasoning and Presence."]
    people: [ottokar, zelenka]
    things:
      pump:
        name: the pump
        also: [the handle]
        look: Cast iron, with a handle as long as an oar. The grip has been squeezed into the shape of a hand.
        take: It goes down four hundred feet.
      fountain:
        name: the fountain
        also: [the basin]
        look: A ring of dolphins with their mouths open, waiting.
        use:
          also: [throw a coin in the fountain, make a wish]
          text: Your purse is on its way to Trieste.
      waters:
        name: the waters
        also: [the water, a glass]
        take: They will follow you about all night as it is.
        use:
          also: [drink the waters, taste the water, take the cure]
          text: You drink a glass. You feel no better, but you feel that you deserve to.
      nymph:
        name: the nymph
        also: [the statue, the marble nymph]
        take: Ottokar says that she does not leave the room except by a fall.
      mat:
        name: the mat
        also: [the floor, the mop]
        look: It says WELCOME, and has two dents in it the shape of marble shoulders.
        take: You will be wanting that to land on.
    topics:
      ottokar: '"He asked me for the aorist of a verb I had written a book about. It simply went."'
      waters: They taste of warm keys, and are said to cure whatever brought you.
      nymph: Marble, life size, and forever pouring. Ottokar moves her to mop.
      rooms: '"Vigor here. Then Accuracy, Reasoning, Presence. Find one that is high and stop looking."'
    choices:
      pump:
        text: Work the pump until the fountain plays
        also: [use the pump, pull the handle, pump the water]
        if: hours > 0 and not has("truss")
        once: true
        check: {skill: Wrestling, stat: vigor, difficulty: 8}
        success:
          text: The fountain coughs and stands up. Ottokar says something in Greek and gives you his rosin.
          add: {hours: -1}
          give: rosin
        failure: {text: You hang from the handle for an hour. It is good for the spine., add: {hours: -1}}
      nymph:
        text: Throw the marble nymph, best of one fall
        also: [wrestle the statue, lift the nymph, fight the nymph]
        if: hours > 0
        once: true
        check: {skill: Wrestling, stat: vigor, difficulty: 10}
        success:
          text: Both her shoulders touch the mat. Ottokar, in tears, begins unbuckling something.
          add: {hours: -1}
          give: truss
          take: rosin
        failure: {text: The nymph wins by a fall., harm: 1, add: {hours: -1}}
      onward:
        text: Go on to the shooting gallery
        also: [next room, move on, skip this one]
        then: {goto: gallery}
    improvise:
      goal: show Ottokar your strength
      stats: [vigor, endurance]
      difficulty: 8
      if: hours > 0 and not has("rosin") and not has("truss")
      once: true
      success: {text: '"There is something like that in Homer," he says, and gives you his rosin.', add: {hours: -1}, give: rosin}
      failure: {text: '"There is something like that in Aristophanes," he says kindly.', add: {hours: -1}}

  gallery:
    title: The shooting gallery
    text: >
      Tin ducks go by on a chain. The gallery is kept by Sister Walburga, number
      twenty-three, who chose silent prayer and lost on points. She has since
      found that she can take the pip out of a playing card, edgeways, and she has
      had to think again about what she was called to.

      "Ducks for beginners," she says. "Or there is the candle." You have to ask
      where. It is across the valley.
    tip: The die can hurt. A face at or under your skill is added, and a face above it subtracts the excess. New skills start at 1.
    facts: [The duelling pistols fire corks., Walburga is serene and never misses.]
    people: [walburga, zelenka]
    things:
      ducks:
        name: the ducks
        also: [the tin ducks, the targets]
        take: They are chained together, like the rest of the staff.
      chain:
        name: the chain
        also: [the machinery]
        look: It goes round behind a painted pond. The ducks come up on the other side as if nothing had happened.
        use:
          also: [stop the chain, pull the chain]
          text: '"They like to keep moving," says Sister Walburga.'
      card:
        name: the playing card
        also: [the pip, the cards]
        look: The five of clubs. It used to be the six.
        take: It comes apart into a front and a back. You leave them.
      pistols:
        name: the customers' pistols
        also: [the guns, the bucket, the counter]
        look: A rack of cork pistols, each with its own opinion, and a bucket of wet corks.
        take: '"Those are for missing with," she says. "You may earn better."'
      valley:
        name: the valley
        also: [the window, the wind, the crosswind]
        look: Half a mile of dark, with a wind going along it from left to right. There are cows in it somewhere.
      candle:
        name: the candle
        also: [the light, the flame]
        take: It is half a mile away.
    topics:
      walburga: '"He was so quiet," she says. "I peeped to see if he had gone."'
      ducks: Each has been hit in the same eye some thousands of times.
      candle: It is in the window of the Manager's office. "He has no idea why it keeps going out."
      baron: '"He comes in on wet days. He hits five out of ten. Always five. I have never seen anything like it."'
    choices:
      ducks:
        text: Try the ducks
        also: [shoot the ducks, fire at the ducks, aim at a duck]
        if: hours > 0 and not has("pistol")
        once: true
        check: {skill: Shooting, stat: accuracy, difficulty: 10}
        success:
          text: Six ducks lie down. She reaches under the counter for the corks that she does not give to customers.
          add: {hours: -1}
          give: corks
        failure: {text: The ducks go by. After a time they seem to slow down for you., add: {hours: -1}}
      candle:
        text: Try the candle, with a crosswind
        also: [shoot the candle, shoot out the light, fire across the valley]
        if: hours > 0
        once: true
        check: {skill: Shooting, stat: accuracy, difficulty: moderate, modifier: -1}
        success:
          text: Far away a window goes dark, and somebody barks his shin. She presses the pistol into your hands.
          add: {hours: -1}
          give: pistol
          take: corks
        failure: {text: 'A long pause, and then, from the valley, a cowbell.', add: {hours: -1}}
      onward:
        text: Go on to the card room
        also: [next room, move on, skip this one]
        then: {goto: card_room}
    improvise:
      goal: show Sister Walburga your aim
      stats: [accuracy]
      difficulty: 10
      if: hours > 0 and not has("corks") and not has("pistol")
      once: true
      success: {text: '"Bless you," she says, and slips you the dry corks.', add: {hours: -1}, give: corks}
      failure: {text: She forgives you. It takes about an hour., add: {hours: -1}}

  card_room:
    title: The card room
    text: >
      The waiter is Big Anton, number four, once heavyweight champion of the
      Danube. He chose boxing. He is now known as the Professor, and is playing
      nine guests at chess while carrying soup.

      "I can set you a problem," he says. "Or you can have a board, and I'll play
      without my queen and without looking." Zelenka has turned to a fresh page.
    facts: [Anton is gentle and thinks eleven moves ahead.]
    people: [anton, zelenka, banker]
    things:
      boards:
        name: the chessboards
        also: [the chessboard, the chess set, the pieces]
        look: Nine games, and in each of them a banker thinks that things are going rather well.
        take: '"Touch it and you''ve moved it," says the Professor, with his back to you.'
      soup:
        name: the soup
        also: [the tureen, the ladle, the tray]
        look: Clear. You can see the pattern on the plate, and the maker's name.
        take: It is for table six, who is about to need it.
        use:
          also: [drink the soup, taste the soup, eat the soup]
          text: It is like being told about a leek.
      pepper:
        name: the pepper pot
        also: [the bishop]
        look: Plated, and standing on a white square with an air of knowing something.
        take: '"That''s pinned," says the Professor.'
      queen:
        name: the Professor's queen
        also: [his queen]
        look: She is in his waistcoat pocket, looking out. She has not had a game for years.
        take: '"You''d only worry about her," he says.'
      notebook:
        name: Zelenka's notebook
        also: [the fresh page, Zelenka's notes]
        look: The page is headed HEAD, with a question mark.
        take: '"Afterwards," says Zelenka.'
    topics:
      anton: '"Twenty years I got hit in it," he says, tapping his head, "and never thought to look inside."'
      guests: Nine bankers, taking the cure. They come for the duels, and the Management takes a tenth of every bet.
      baron: '"He''s not good. He''s not bad. It''s like playing the average of everybody."'
      problem: White to play and mate in three. One of the bishops is a pepper pot.
    choices:
      problem:
        text: Try the problem
        also: [solve the chess problem, find the mate in three, do the puzzle]
        if: hours > 0 and not has("napkin")
        once: true
        check: {skill: Chess, stat: reasoning, difficulty: 10}
        success:
          text: It is the pepper pot. He brings you a cup of something that is not on the diet sheet.
          add: {hours: -1}
          give: coffee
        failure: {text: 'You find a mate in two. "That''s your own king," he says gently.', add: {hours: -1}}
      game:
        text: Take a board against the Professor
        also: [play chess with Anton, challenge the Professor, play a game]
        if: hours > 0
        once: true
        check: {skill: Chess, stat: reasoning, difficulty: 12}
        success:
          text: Across the room, he stops with a ladle in the air. Then he writes something on a napkin and brings it over on a tray.
          add: {hours: -1}
          give: napkin
          take: coffee
        failure: {text: 'He calls out "Mate" from the kitchen, through two doors.', add: {hours: -1}}
      onward:
        text: Go on to the bandstand
        also: [next room, move on, skip this one]
        then: {goto: bandstand}
    improvise:
      goal: show the Professor your wits
      stats: [reasoning, erudition]
      difficulty: 10
      if: hours > 0 and not has("coffee") and not has("napkin")
      once: true
      success: {text: '"I didn''t see that coming," he says happily, and fetches the real coffee.', add: {hours: -1}, give: coffee}
      failure: {text: He saw it coming when you walked in., add: {hours: -1}}

  bandstand:
    title: The bandstand
    text: >
      It is very late, and the band is playing to sixty insomniacs in rugs. The
      announcements are made by Mr Pym, number thirty, a lighthouse keeper who had
      not spoken for eleven years and chose staring. When he reads out the lost
      property, strong men weep.

      "Say a few words," he murmurs, and you feel that you would follow him
      anywhere. "Get them to sit up. Get them to stand, and you may have my
      drummer."
    facts: [This is the last of the four trials.]
    people: [pym, zelenka, duchess, insomniac]
    things:
      rugs:
        name: the rugs
        also: [the blankets, the bath chairs]
        look: Sixty of them, in the hotel tartan, tucked in by an expert.
        take: The occupant holds on. They will have to be talked out of them.
      bandstand:
        name: the bandstand
        also: [the stage, the rail, the steps]
        look: Iron lace, with a rail all round for people to hold while Mr Pym is speaking.
      drums:
        name: the drums
        also: [the drum, the cymbal, the instruments]
        look: A bass drum with a coronet on it, and a cymbal as wide as a tea table.
        take: They go with the duchess.
        use:
          also: [bang the drum, hit the cymbal, play the drums]
          text: She raps your knuckles, in time.
      property:
        name: the lost property
        also: [the galosh, the box]
        look: A galosh, a hatpin and an ear trumpet. Without Mr Pym they are just things.
        take: People come back every night to hear about those.
      glasses:
        name: the glasses
        also: [the mineral water, a glass]
        look: Sixty tumblers of the waters, kept at blood heat by being held.
        use:
          also: [drink the mineral water, take a sip]
          text: Warm keys again.
      notebook:
        name: Zelenka's notebook
        also: [Zelenka's notes]
        take: '"Afterwards," says Zelenka.'
    topics:
      pym: '"One grey galosh," he says, to show you. You have to hold on to the rail.'
      insomniacs: They have heard everything, and lain awake thinking what was wrong with it.
      drummer: Number seventeen. A duchess. She has never been so happy.
      notebook: Zelenka holds it to her chest. "You have the same figures as I do."
    choices:
      toast:
        text: Propose a toast
        also: [say a few words, raise a glass, get them to sit up]
        if: hours > 0 and not has("drummer")
        once: true
        check: {skill: Oratory, stat: presence, difficulty: 10}
        success:
          text: Sixty glasses of warm mineral water rise. Mr Pym takes out his own lozenge and gives it to you.
          add: {hours: -1}
          give: lozenge
        failure: {text: Eleven of them fall asleep. Their doctors ask for a copy., add: {hours: -1}}
      rouse:
        text: Call on them to throw off their rugs
        also: [make a rousing speech, get them to stand, rouse the insomniacs]
        if: hours > 0
        once: true
        check: {skill: Oratory, stat: presence, difficulty: 12}
        success:
          text: Rugs fill the air. A man who came in a bath chair leaves carrying it. The drummer catches your eye and nods.
          add: {hours: -1}
          give: drummer
          take: lozenge
        failure: {text: One rug stirs. There was a dachshund under it., add: {hours: -1}}
      onward:
        text: Go up to bed
        also: [go to my room, turn in, move on]
        then: {text: '"Go straight there," says Zelenka. "The Management has noticed that you are trying."', goto: corridor}
    improvise:
      goal: win over the insomniacs
      stats: [presence, insight]
      difficulty: 10
      if: hours > 0 and not has("lozenge") and not has("drummer")
      once: true
      success: {text: They rustle. Mr Pym says that it is a very good rustle and gives you his lozenge., add: {hours: -1}, give: lozenge}
      failure: {text: Somebody asks if the band could come back., add: {hours: -1}}

  # The small hours

  corridor:
    title: The third-floor corridor
    text: >
      Two bath attendants are waiting outside your room. One is pink to the elbows
      and the other blue, and they are known as Hot and Cold.

      "Compliments of the Management," says Hot, twisting a wet towel into a
      point. "You're down for a treatment."

      "It's very relaxing," says Cold. "People can't lift their arms for days."
    tip: In a fight both sides roll, and a tie goes to the defender. Every blow, yours or theirs, tells you something about yourself.
    facts: [The Management profits by the Baron and wants him unbeaten., A laundry trolley stands at the head of the stairs.]
    people: [hot, cold]
    things:
      towel:
        name: the towel
        also: [the knot, the wet towel]
        take: Hot offers you the far end of it, very quickly, and you step back.
      loofah:
        name: the loofah
        also: [the sponge]
        look: Two feet long, with frost on it.
        take: '"You''ll get it," says Cold. "Wait your turn."'
      trolley:
        name: the trolley
        also: [the laundry trolley, the cart]
        take: It will only go in one direction, and they are standing in it.
        prop:
          text: Run the trolley over an attendant's foot
          check: {stat: vigor, difficulty: 9}
          harm: 1
          success: It is a bare foot, and a full trolley.
          failure: The trolley turns aside at the last moment and attacks the wall.
      sheets:
        name: the sheets
        also: [the laundry, the linen]
        look: Hotel linen, starched until it could be used for roofing.
        take: You get a corner up. It springs back.
        use:
          also: [hide under the sheets, hide in the laundry]
          text: They are watching you, and it is where they mean to put you anyway.
      door:
        name: your door
        also: [my room, the bedroom]
        look: Number 342, just behind Hot. Somebody has hung DO NOT DISTURB on it, for afterwards.
        use:
          also: [open my door, go into my room, go to bed]
          text: There are two bath attendants in the way.
      stairs:
        name: the stairs
        also: [the staircase, the corridor]
        look: Three flights, freshly waxed. Across the corridor a line of light shows under a pair of double doors.
        use:
          also: [go downstairs, go back down]
          text: Cold has drifted round to that side, like a draught.
    topics:
      towel: It has a knot in the end, and the knot has a name.
      trolley: Full of sheets, and pointing down the corridor at about knee height.
      management: '"Nobody sees the Manager," says Hot. "He''s having trouble with his candle."'
    choices:
      fight:
        text: Decline the treatment
        also: [fight them, attack the attendants, hit Hot, refuse]
        fight: [hot, cold]
        success: {text: You leave them folded on the trolley. A door opens across the corridor., goto: suite}
        flee: {text: You take the first door that opens and shut it behind you., goto: suite}
        defeat: {text: Everything goes white and fluffy., goto: mud}
      trolley:
        text: Send the laundry trolley through them
        also: [push the trolley, shove the trolley at them, ram them]
        check: {stat: vigor, difficulty: 10}
        success: {text: 'It collects them both, and can be heard on the stairs for some time. A door opens behind you.', goto: suite}
        failure: {text: It has a wheel that goes its own way. They put you in it., harm: 1, goto: mud}
      rank:
        text: Ask, in a certain voice, whether they know who you are
        also: [pull rank, do you know who I am, intimidate them]
        check: {stat: presence, difficulty: 12}
        success: {text: They do not. It worries them so much that they go to find out. A door opens behind you., goto: suite}
        failure: {text: '"Number forty-two," says Cold, and the towel cracks.', harm: 1, goto: mud}
      quarrel:
        text: Ask them both which does more good, the hot or the cold
        unlisted: true
        also: [set them against each other, get them arguing, start an argument, ask which of them is better]
        if: knows("feud")
        check: {stat: presence, difficulty: 8}
        success: {text: Sixteen years of it come out at once. You leave them in a cloud of steam. A door opens behind you., goto: suite}
        failure: {text: They agree that the only way to settle it is to try both., harm: 1, goto: mud}
      matches:
        text: Tell them that the Manager is shouting for matches
        unlisted: true
        also: [say the Manager wants them, send them to light the Manager's candle]
        check: {stat: presence, difficulty: 11}
        success: {text: Each is determined to get there first. A door opens behind you., goto: suite}
        failure: {text: '"Ours are always damp," says Cold, and the towel cracks.', harm: 1, goto: mud}
    improvise:
      goal: get past Hot and Cold
      difficulty: 12
      success: {text: They go off lukewarm. A door opens across the corridor., goto: suite}
      failure: {text: The towel gets there first., harm: 1, goto: mud}

  mud:
    title: The mud bath
    text: >
      You are up to the neck in something warm and grey, with a slice of cucumber
      on each eye. It is setting. When you have blinked off the cucumber you can
      see a bell pull, a cake of soap within reach of your teeth, and a framed
      diagram of the drains.
    facts: [The mud sets hard in an hour., Nobody is guarding the baths.]
    things:
      mud:
        name: the mud
        also: [the bath, the tub]
        take: It has taken you.
        use:
          also: [relax, wallow, lie back]
          text: You try enjoying it. It sets a little faster.
      cucumber:
        name: the cucumber
        also: [the slices]
        look: Two slices, lying on the surface and looking up at you.
        take: With what?
        use:
          also: [eat the cucumber]
          text: You get your tongue to the edge of one, and it skates away. You have still had no supper.
      soap:
        name: the soap
        also: [the cake of soap]
        look: Carbolic, about a mouthful, and nicely shaped for flight.
      bell:
        name: the bell
        also: [the bell pull, the cord]
        take: It is six feet away, and your arms are somewhere below.
      diagram:
        name: the diagram
        also: [the drains, the frame, the plan]
        take: It is screwed to the wall, and so, in effect, are you.
      plug:
        name: the plug
        also: [the tap, the plughole]
        look: There is something by each foot. One of them is a plug.
    topics:
      mud: Volcanic, and full of minerals. Your skin has never felt so trapped.
      diagram: It shows a plug. It is less clear about which foot.
      bell: Six feet away, and marked RING IF UNABLE TO MOVE.
    choices:
      heave:
        text: Stand up, mud and all
        also: [climb out, heave myself out, break free]
        check: {stat: vigor, difficulty: 9}
        success: {text: You come out like a cork. On the back stairs a door opens., goto: suite}
        failure: {text: You set. Zelenka finds you at five and goes for a chisel., set: {hours: 0}, goto: first_bout}
      soap:
        text: Spit the soap at the bell
        also: [ring the bell, take the soap in my teeth, throw the soap at the bell]
        check: {stat: accuracy, difficulty: 10}
        success: {text: Ting. The person who comes and digs you out is wearing a sash., goto: suite}
        failure: {text: You swallow it. Zelenka finds you at five by following the bubbles., set: {hours: 0}, goto: first_bout}
      plug:
        text: Work out from the diagram where the plug is
        also: [pull the plug, drain the bath, study the diagram]
        check: {stat: reasoning, difficulty: 10}
        success: {text: The left foot. The bath empties with a long kiss. On the back stairs a door opens., goto: suite}
        failure: {text: That was the tap for more mud. Zelenka finds you at five., set: {hours: 0}, goto: first_bout}
      shout:
        text: Shout for help
        unlisted: true
        also: [call for help, scream, call Zelenka]
        check: {stat: presence, difficulty: 11}
        success: {text: It carries up three floors of plumbing. Somebody comes down in a dressing gown with a shoehorn., goto: suite}
        failure: {text: People often shout in here. Zelenka finds you at five., set: {hours: 0}, goto: first_bout}
    improvise:
      goal: get out of the mud
      difficulty: 10
      success: {text: You leave a perfect mould of yourself behind. On the back stairs a door opens., goto: suite}
      failure: {text: It sets. Zelenka finds you at five and goes for a chisel., set: {hours: 0}, goto: first_bout}

  suite:
    title: The Champion's suite
    text: >
      The Baron, in a dressing gown, gives you the armchair. He sits on a packed
      suitcase. Its labels are nineteen years old.

      "I am not a baron," he says. "I travel in buttons. I got off for a sandwich."
      He pours two cocoas. "I am exactly average, you know. At everything. It is
      enough, because people always choose what they are proud of. And I may not
      lose on purpose; there is a doctor who checks. But I thought you should hear
      about Rule 9. Whoever beats the Champion becomes the Champion. You would get
      this room."
    tip: You can /rest here. The Baron's stats are all 5, so look on your /sheet for a pair that adds up to more than 10.
    rest: true
    facts: [The Baron's name is Albert Noakes., He wants to lose and cannot., The Code of the Spa is locked in the Manager's office.]
    secret: Rule 10 lets the Champion leave to attend a duel, and the challenged party names the time and place.
    on_enter: {learn: [buttons, average, rule_9]}
    people: [baron]
    things:
      suitcase:
        name: the suitcase
        also: [the case, his luggage]
        take: He is sitting on it. It is the only thing in the room that is his.
        use:
          also: [open the suitcase]
          text: He lifts a corner of the lid. Shirts, and card upon card of buttons, and a bunch of something that was once violets.
      labels:
        name: the labels
        also: [the luggage labels]
        look:
          text: A. NOAKES, PASSENGER TO LISBON, care of Miss Ferreira, Haberdasher. He has inked them over as they faded.
          learn: ferreira
      cocoa:
        name: the cocoa
        also: [the cup, the cocoas, the drink]
        look: Medium brown. The saucer is standing on his hotel bill.
        take: You hold it. It is about as warm as your hands.
        use:
          also: [drink the cocoa, sip the cocoa]
          text: It is neither the best cocoa that you have ever had nor the worst. He watches you notice.
      bill:
        name: the Baron's bill
        also: [the hotel bill, the account, the saucer]
        look:
          text: It runs to ninety pages. The first line is "To one sandwich, handled, 2 cr. 14", and the Manager has drawn a little border round the figure.
          learn: price
        take: '"I should only be charged for it," he says.'
      armchair:
        name: the armchair
        also: [the chair]
        look: It has been turned to face the railway.
        take: It comes with the room. So, he reminds you, might you.
      gown:
        name: the dressing gown
        also: [his robe]
        look: Hotel issue, with a sash sewn on. He has changed the buttons.
      room:
        name: the room
        also: [the suite, the window, the curtains, the furniture]
        look:
          text: A very good room. Every tassel in it has been cut off at exactly the same height, and there is a sabre in the umbrella stand. "Afternoons," he says. "I am afraid I have got rather good."
          learn: sabre
      sabre:
        name: the sabre
        also: [the sword, the umbrella stand]
        take: '"They would only send up another," he says.'
    topics:
      suitcase: '"I was expected in Lisbon. There was a Miss Ferreira, in haberdashery. I said Tuesday."'
      rules: '"There is a Rule 10. The Manager keeps his thumb over it. The book is in his office."'
      sabre: '"That is the one thing I have practised. There is so little to do in the afternoons."'
      sandwich: '"It is the same one," he says.'
    choices:
      office:
        text: Spend what is left of the night finding out what Rule 10 says
        also: [go to the Manager's office, steal the Code, find the rule book]
        if: hours > 0
        locked: You have no hour left to spare.
        then:
          text: '"If it should be anything," he says, "there is a Miss Ferreira, in Lisbon." He cannot go on.'
          set: {lisbon: true, hours: 0}
          learn: ferreira
          goto: office
      sleep:
        text: Sleep in the armchair until dawn
        also: [go to sleep, have a nap, wait for morning]
        then: {text: He puts a rug over you. It is neither warm nor cold., heal: 2, set: {hours: 0}, goto: first_bout}

  office:
    title: The Manager's office
    text: >
      The Manager has gone to look for matches. The Code of the Spa is in a small
      safe on top of a tall cupboard, and the key is on a hook beyond a grille.
      The night clerk, number thirty-eight, is watching you with the face of a man
      who could be talked into something.

      There is time to try one thing. Zelenka, in the doorway, has her pencil out.
      "Think of it as a rehearsal," she says.
    facts: [The clerk will not raise the alarm., The Manager is never seen.]
    people: [clerk, zelenka]
    things:
      safe:
        name: the safe
        also: [the dial, the lock]
      riddle:
        name: the riddle
        also: [the reminder, the writing]
        look: '"Always for sale and never sold, my price is good as I grow old." There are eleven more lines, and they get worse.'
      cupboard:
        name: the cupboard
        look: Seven feet of mahogany, with the safe on top like a hat.
        use:
          also: [open the cupboard, search the cupboard]
          text: Aprons, folded and numbered. They go up to two hundred.
      grille:
        name: the grille
        also: [the bars, the hook]
        look: Brass, and too close for a wrist. The hook is two yards beyond it.
        use:
          also: [open the grille, reach through the grille]
          text: It locks with the key.
      candle:
        name: the candle
        also: [the matches, the window]
        look: The wick has been shot off so often that it has begun to duck. There are corks all over the sill.
        take: The Manager would miss it. Sister Walburga never has.
        use:
          also: [light the candle]
          text: There are no matches. The clerk looks modest.
      desk:
        name: the desk
        also: [the ledger, the blotter, the pen nibs, the papers]
        look:
          text: A tray of nibs, and a ledger with two entries to the page. Income, a tenth of the betting. Outgoings, dusting one sandwich.
          learn: [bets, bait]
        take: You have time to steal one thing, and it is in the safe.
      stove:
        name: the stove
        look: Lit, open, and just under the key.
      pencil:
        name: Zelenka's pencil
        also: [Zelenka's notebook]
        look: An inch and a half long. It was new at the station.
        take: '"Get your own," says Zelenka.'
    topics:
      safe: A cheap one. The Manager has written a reminder of the number on the door, as a riddle.
      key: You could knock it off its hook with something, and it might bounce this way.
      clerk: '"I chose patience," he says. "The card game. I should have been more specific."'
    choices:
      drop:
        text: Lift down the safe and drop it on its corner
        also: [smash the safe, break open the safe, lift the safe]
        check: {stat: vigor, difficulty: 9, modifier: 1}
        success: {text: It opens like an egg. You read Rule 10 twice and begin to smile., give: code, learn: rule_10, goto: first_bout}
        failure: {text: It goes through the floor and two more. The sky is getting light., goto: first_bout}
      key:
        text: Flick a pen nib at the key
        also: [knock the key off its hook, get the key, throw a nib]
        check: {stat: accuracy, difficulty: 9}
        success: {text: 'Hook, desk, blotter, hand. You read Rule 10 twice and begin to smile.', give: code, learn: rule_10, goto: first_bout}
        failure: {text: The key drops neatly into the stove. The sky is getting light., goto: first_bout}
      riddle:
        text: Solve the Manager's riddle
        also: [work out the combination, answer the riddle, crack the safe]
        check: {stat: reasoning, difficulty: 9}
        success: {text: It is the price of the sandwich. You read Rule 10 twice and begin to smile., give: code, learn: [price, rule_10], goto: first_bout}
        failure: {text: You are still on the second line when the birds start., goto: first_bout}
      clerk:
        text: Talk the clerk into it
        also: [persuade the clerk, ask the clerk to open the safe, charm the clerk]
        check: {stat: presence, difficulty: 9}
        success: {text: He has it open before you finish. You read Rule 10 twice and begin to smile., give: code, learn: rule_10, goto: first_bout}
        failure: {text: He promises to think it over. He has a great deal of patience., goto: first_bout}
      dial:
        text: Dial the price of the sandwich
        unlisted: true
        also: [try 214 on the safe, enter two crowns fourteen, the answer is the sandwich]
        if: knows("price")
        then:
          text: Two, one, four. "That was not one of the tests," says Zelenka, but she writes it down. You read Rule 10 twice and begin to smile.
          give: code
          learn: rule_10
          goto: first_bout
    improvise:
      goal: get the Code out of the safe
      difficulty: 9
      success: {text: You read Rule 10 twice and begin to smile., give: code, learn: rule_10, goto: first_bout}
      failure: {text: The safe keeps its counsel. The sky is getting light., goto: first_bout}

  # The duel: best of three

  first_bout:
    title: Dawn
    text: >
      There is mist on the croquet lawn. The guests have the chairs; the forty-one
      stand behind in their aprons, trying not to hope. A doctor takes the Baron's
      pulse and certifies that he is trying.

      On a long table lie a mat, two cork pistols, a chessboard and a small
      rostrum. Zelenka shuts her notebook. "I have nothing to add," she says. "For
      the first time, I have a client who has read it."

      "Best of three," calls the umpire. "The challenged party will name the weapons."
    tip: You choose afresh for each bout. You must beat his total, so a tie is his.
    facts: [The Baron is average at everything but the sabre., Nobody is killed in these duels.]
    on_enter: {set: {dawn: true}}
    people: [baron, zelenka, umpire, doctor, ottokar, walburga, anton, pym, banker]
    things:
      table:
        name: the long table
        also: [the weapons]
        look: Mat, pistols, chessboard, rostrum. There is a space at the end, for anything that you may think of.
      mat:
        name: the mat
        look: Six feet square and wet through. That would be Vigor.
      pistols:
        name: the cork pistols
        also: [the guns, the corks]
        look: A matched pair, in a velvet case, on strings. That would be Accuracy.
      chessboard:
        name: the chessboard
        also: [the board, the pieces]
        look: There is dew on the pawns. That would be Reasoning.
      rostrum:
        name: the rostrum
        also: [the podium]
        look: Two steps and a rail to lean over. That would be Presence.
      lawn:
        name: the croquet lawn
        also: [the mist, the hoops, the grass, the chairs]
        look: The hoops stand about in the mist. There is a worn patch where people find out.
      aprons:
        name: the aprons
        also: [the forty-one]
        look: Numbered from the left. They have left a gap at the end of the row, and are ashamed of it.
        take: Lose, and you will be given one.
      notebook:
        name: Zelenka's notebook
        also: [Zelenka's notes]
        look: Shut. It is all on your /sheet.
        take: '"Afterwards," says Zelenka.'
    topics:
      baron: He has brought his suitcase. He always does, Zelenka says.
      staff: Ottokar is holding Sister Walburga's hand, and Mr Pym has been asked not to say anything.
      doctor: He has a little book of how hard the Baron can try.
    choices:
      wrestle:
        text: '"Wrestling."'
        also: [wrestle him, choose the mat, throw him]
        check: &wrestling {skill: Wrestling, stat: vigor, vs: {who: baron, skill: Wrestling}}
        success: {text: He is of medium weight. You put him down among the hoops., goto: ahead}
        failure: {text: 'He uses an ordinary hold, adequately. The grass is very wet.', goto: behind}
      shoot:
        text: '"Pistols."'
        also: [shoot him, take the pistols, choose shooting]
        check: &shooting {skill: Shooting, stat: accuracy, vs: {who: baron, skill: Shooting}}
        success: {text: 'Ten paces, two pops. Your cork dots the first I in RESIDENT.', goto: ahead}
        failure: {text: 'He hits five times out of ten, and this is one of them.', goto: behind}
      chess:
        text: '"Chess."'
        also: [play chess, choose the chessboard]
        check: &chess {skill: Chess, stat: reasoning, vs: {who: baron, skill: Chess}}
        success: {text: He makes the move that most people would. You had been counting on it., goto: ahead}
        failure: {text: You have a brilliant idea. He waits for it to finish., goto: behind}
      speak:
        text: '"Insults, from the rostrum."'
        also: [insult him, mount the rostrum, choose oratory]
        check: &oratory {skill: Oratory, stat: presence, vs: {who: baron, skill: Oratory}}
        success: {text: You call him outstanding. He has no answer to it., goto: ahead}
        failure: {text: He says that you look tired. It goes straight in., goto: behind}
    improvise:
      goal: beat him with a weapon of your own choosing
      difficulty: 12
      success: {text: The umpire has to look it up. It is allowed; and you have won., goto: ahead}
      failure: {text: He has never tried it before. He turns out to be about average., goto: behind}

  ahead:
    title: One up
    text: >
      Nobody has ever taken the first bout. A banker drops his glass. The Baron is
      looking at you with a terrible, dawning hope, and the doctor, frowning,
      takes his pulse again.

      "One more," says Zelenka. "Do not get interesting."
    people: [baron, zelenka, umpire, doctor, ottokar, walburga, anton, pym, banker]
    things:
      glass:
        name: the dropped glass
        also: [the banker's glass]
        look: It lies where it fell. Forty-one trained staff are not picking it up.
        take: '"You do not work here yet," says Zelenka.'
      table:
        name: the long table
        also: [the weapons, the mat, the pistols, the chessboard, the rostrum]
        look: The same four. One of them has just worked.
      staff:
        name: the staff
        also: [the forty-one, the aprons, the crowd]
        look: They have stopped trying not to hope, and are trying not to breathe.
      lawn:
        name: the croquet lawn
        also: [the mist, the hoops, the grass]
        look: The mist is lifting. It wants to see.
    topics:
      baron: His lips are moving. It seems to be Portuguese.
      zelenka: She has bitten through the pencil.
    choices:
      wrestle:
        text: '"Wrestling."'
        also: [wrestle him, choose the mat, throw him]
        check: *wrestling
        success: {text: '"Oh, well done," he says, on the way over.', goto: sash}
        failure: {text: You slip on a hoop. He falls on you with a cry of despair., goto: decider}
      shoot:
        text: '"Pistols."'
        also: [shoot him, take the pistols, choose shooting]
        check: *shooting
        success: {text: The cork rebounds from his forehead. He catches it and puts it away to keep., goto: sash}
        failure: {text: 'Yours hits the umpire. His hits you. "Oh no," he says.', goto: decider}
      chess:
        text: '"Chess."'
        also: [play chess, choose the chessboard]
        check: *chess
        success: {text: He lays down his king as if putting a child to bed., goto: sash}
        failure: {text: He looks for a long time for any move but the mate. The doctor coughs., goto: decider}
      speak:
        text: '"Insults."'
        also: [insult him, mount the rostrum, choose oratory]
        check: *oratory
        success: {text: You ask what day he said he would be in Lisbon. It is over in one., goto: sash}
        failure: {text: He says that he had expected better. The dreadful thing is that he had., goto: decider}
    improvise:
      goal: finish it with a weapon of your own choosing
      difficulty: 12
      success: {text: It will be known hereafter by your name., goto: sash}
      failure: {text: '"I said not to get interesting," says Zelenka.', goto: decider}

  behind:
    title: One down
    text: >
      The bankers nod. At the back, somebody has been sent to find an apron in
      your size.

      "Good," says Zelenka, sponging you. "That was information. Either the die
      was bad or you are, and you know which. Look at the figures, and never mind
      your pride."
    people: [baron, zelenka, umpire, doctor, ottokar, walburga, anton, pym, banker]
    things:
      apron:
        name: the apron
        take: Zelenka slaps your hand. "Not yet."
        use:
          also: [put on the apron, try on the apron]
          text: You can see from here that it would fit.
      sponge:
        name: the sponge
        look: It has been through forty-one duels, and has never once been thrown in.
        take: She is using it.
        use:
          also: [throw in the sponge, give up, surrender]
          text: '"No," says Zelenka, and puts it in your mouth.'
      figures:
        name: the figures
        also: [the notebook, Zelenka's notes]
        look: They are on your /sheet. A good die that lost is bad news about you; a bad die that lost is hardly news at all.
      table:
        name: the long table
        also: [the weapons, the mat, the pistols, the chessboard, the rostrum]
        look: The same four. You are not obliged to be loyal to any of them.
      lawn:
        name: the croquet lawn
        also: [the mist, the hoops, the grass]
        look: From here you can see the kitchen door. It has been propped open.
    topics:
      baron: He is sitting on the suitcase with his head in his hands.
      apron: It has 42 on the pocket. They had it ready.
    choices:
      wrestle:
        text: '"Wrestling."'
        also: [wrestle him, choose the mat, throw him]
        check: *wrestling
        success: {text: You get under him and stand up. From the back comes a roar in Greek., goto: decider}
        failure: {text: He pins you. A tear falls on your ear., goto: kitchens}
      shoot:
        text: '"Pistols."'
        also: [shoot him, take the pistols, choose shooting]
        check: *shooting
        success: {text: Pop. Sister Walburga says a word that she will have to confess., goto: decider}
        failure: {text: He shuts his eyes to give you a chance. It makes no difference to his average., goto: kitchens}
      chess:
        text: '"Chess."'
        also: [play chess, choose the chessboard]
        check: *chess
        success: {text: The Professor sees it nine moves before you do and has to be given a chair., goto: decider}
        failure: {text: At the back the Professor quietly goes in to lay the breakfasts., goto: kitchens}
      speak:
        text: '"Insults."'
        also: [insult him, mount the rostrum, choose oratory]
        check: *oratory
        success: {text: You get on to the gloves. Mr Pym is seen taking notes., goto: decider}
        failure: {text: You think of the perfect reply. By then you are holding a mop., goto: kitchens}
    improvise:
      goal: draw level with a weapon of your own choosing
      difficulty: 12
      success: {text: The apron is taken away again., goto: decider}
      failure: {text: '"That is what you thought you were good at," says Zelenka sadly.', goto: kitchens}

  decider:
    title: One all
    text: >
      The sun is on the peaks. A long way down the valley there is a thread of
      smoke, and it is the 7.10.

      For the last bout, custom adds cold steel to the table. The Baron looks at
      the sabre and then, urgently, at you, and shakes his head as far as the
      doctor will let him.
    people: [baron, zelenka, umpire, doctor, ottokar, walburga, anton, pym, banker]
    things:
      sabre:
        name: the sabre
        also: [the sword, the cold steel]
        take: '"That one is the Champion''s," says the umpire. "You would use what you have."'
      table:
        name: the long table
        also: [the weapons, the mat, the pistols, the chessboard, the rostrum]
        look:
          text: Four things that he does about as well as anybody, and one that he has plainly done every day for years.
          learn: sabre
      peaks:
        name: the peaks
        also: [the sun, the mountains, the valley, the smoke]
        look: Pink, like the postcards. The thread of smoke has reached the viaduct.
      hoops:
        name: the croquet hoops
        also: [the croquet hoop, the lawn, the grass]
        look: Ankle high, and hard to see when one is going backwards.
        take: They have been hammered in by Ottokar.
        prop:
          text: Steer him backwards into a croquet hoop
          check: {stat: reasoning, difficulty: 10}
          success: He has always practised on carpet.
          failure: He steps over it, with an apology.
    topics:
      sabre: The grip is worn to the shape of nineteen years of afternoons.
      train: Eleven minutes, the Professor says, allowing for the gradient.
    choices:
      wrestle:
        text: '"Wrestling."'
        also: [wrestle him, choose the mat, throw him]
        check: *wrestling
        success: {text: For a long moment you are one animal with four bad knees. Then he goes., goto: sash}
        failure: {text: You give it everything. It comes to slightly under the average., goto: kitchens}
      shoot:
        text: '"Pistols."'
        also: [shoot him, take the pistols, choose shooting]
        check: *shooting
        success: {text: The corks meet in the air. Yours carries on., goto: sash}
        failure: {text: The corks meet in the air. His carries on., goto: kitchens}
      chess:
        text: '"Chess."'
        also: [play chess, choose the chessboard]
        check: *chess
        success: {text: It comes down to one pawn. It walks the whole way like somebody catching a train., goto: sash}
        failure: {text: Stalemate. A tie goes to the Champion., goto: kitchens}
      speak:
        text: '"Insults."'
        also: [insult him, mount the rostrum, choose oratory]
        check: *oratory
        success: {text: 'You say, quite gently, that he has been happy here. He goes down like a tree.', goto: sash}
        failure: {text: He says that you will fit in. You feel the truth of it., goto: kitchens}
      steel:
        text: '"Have your sabre. I shall use what I have."'
        also: [choose sabres, fight him with my parasol, cold steel, fence]
        fight: [baron]
        success: {text: The sabre spins away and stands quivering in the lawn. He has never looked so well., goto: sash}
        defeat: {text: He removes your buttons one by one. He cannot help noticing the make., goto: kitchens}

  sash:
    title: The sash
    text:
      - >
        The forty-one throw their aprons in the air. Zelenka is sitting on the
        grass, writing the figure 1. Then something drops over your head from
        behind, and it is the sash.

        "Rule 9," says the umpire. "The Champion resides. Dinner is at seven." The
        porters have closed the gates. Below, the 7.10 is whistling for the bend.
      - {if: has("code"), text: The Code is in your pocket. The Champion may leave to attend a duel; and the challenged party names the time and place.}
      - {if: not has("code"), text: "The umpire has his book open, and his thumb over the next rule."}
    facts: [The Baron and the staff are free to go. The hero is not.]
    on_enter: {set: {won: true}, learn: rule_9}
    people: [baron, zelenka, umpire, doctor, porter, ottokar, walburga, anton, pym, banker]
    things:
      sash:
        name: the sash
        look: RESIDENT CHAMPION, upside down from where you are. It is still warm.
        take: You have it. That is the trouble.
        use:
          also: [take off the sash, give back the sash]
          text: You take it off. A porter, with great respect, puts it on again.
      gates:
        name: the gates
        also: [the gate]
        use:
          also: [open the gates]
          text: Six porters shake their heads. It would take a rule, or a crowd.
      book:
        name: the umpire's book
        also: [the rule book, the umpire's book]
        look: Open at Rule 9, which is short. Under it comes a thumb.
        take: He has held it against stronger Champions than you.
      aprons:
        name: the aprons
        look: Still coming down. One has caught on the weathercock.
        take: It is the one job here that you have escaped.
      train:
        name: the 7.10
        also: [the 7.10, the bend]
        look: Four carriages and a guard's van, slowing as little as it decently can.
      glove:
        name: the Baron's glove
        also: [his gloves]
        look: Lavender, and good for about one more blow.
      notebook:
        name: Zelenka's notebook
        also: [the figure 1]
        look: She is going over the 1 again, to make it thicker.
        take: '"On the train," she says, "if there is a train."'
    topics:
      baron: He has picked up his suitcase and cannot make himself leave you there.
      gates: Wrought iron, with six porters. None of them is one of the forty-one, and all of them are paid.
      thumb: Round the edges of it you can read "save to attend".
    choices:
      glove:
        text: Ask the Baron to hit you with his glove
        also: [have the Baron challenge me, slap me, invoke Rule 10]
        if: has("code")
        locked: If only you had read Rule 10.
        then: {text: He stares. Then he understands; and it is the hardest that he has ever hit anybody., goto: lisbon}
      guess:
        text: Work out what is under the thumb
        also: [guess Rule 10, deduce the next rule, finish the sentence]
        if: not has("code")
        check: {stat: reasoning, difficulty: 10}
        success: {text: Save to attend a duel! You snatch the Baron's glove and hit yourself with it on his behalf., learn: rule_10, goto: lisbon}
        failure: {text: 'A funeral? A wedding? You are still guessing when the train pulls out.', goto: champion}
      rally:
        text: Ask the forty-one if they mean to leave you here
        also: [appeal to the staff, rally the forty-one, ask Ottokar to break the gates]
        check: {stat: presence, difficulty: 12}
        success: {text: They do not. Ottokar takes the gates with him as far as the station., goto: guards_van}
        failure: {text: They are very sorry. They have a train to catch., goto: champion}
      shake:
        text: Offer the umpire your hand
        unlisted: true
        also: [shake hands with the umpire, make him lift his thumb, let the umpire congratulate me]
        if: not has("code")
        check: {stat: presence, difficulty: 10}
        success:
          text: He was well brought up. You read Rule 10 over the handshake, and whisper to the Baron, who hits you with the glove at once.
          learn: rule_10
          goto: lisbon
        failure: {text: He gives you his left. He is still shaking it when the train pulls out., goto: champion}
    improvise:
      goal: catch the 7.10
      difficulty: 12
      success: {text: You reach the platform as the last carriage does. A great many hands reach down., goto: guards_van}
      failure: {text: You get as far as the buffet., goto: champion}

  # Endings

  lisbon:
    title: Forty-one seconds
    text:
      - >
        "I am challenged," you tell the umpire, "and I choose sandwiches, at
        Lisbon, in fifty years. I shall need to leave now, to be sure of a room.
        These are my seconds."

        The 7.10 stops for under a minute, and forty-one seconds is just enough.
        Behind you the Management is left with a spa that has no staff, no
        Champion, and no way to appoint one until the match is played.
      - {if: lisbon, text: 'The Baron has the window seat. "I said Tuesday," he says. "I did not say which."'}
      - >

        Zelenka tears the pages out of her notebook and hands them across. "Most
        people never find out," she says. "You may as well have the rest."
    ending: win

  guards_van:
    title: The guard's van
    text: >
      You leave Bad Tidingen on a heap of mailbags, still wearing the sash. You are
      in breach of Rule 9, and every Christmas for the rest of your life the
      Management will send you a bill for the room.

      At the frontier a man asks if you have anything to declare. Zelenka passes
      you her notebook. For once, you can tell him exactly.
    ending: win

  champion:
    title: Resident Champion
    text: >
      The forty-one wave until the tunnel. The Baron sends a postcard from Lisbon,
      with two signatures on it.

      It is a good room. You have Zelenka's notebook to read, and you know just
      what you are bad at, which you mention loudly to strangers. Every evening
      you go down to the buffet and stand near the sandwich.
    ending: draw

  kitchens:
    title: Number forty-two
    text: >
      The Baron carries his suitcase back upstairs. You are given an apron and put
      on vegetables.

      Some weeks later the chef stops behind you and watches for a while. He
      fetches the others. It appears that you have a gift for carving radishes into
      roses such as comes once in a century. "I never thought of radishes," says
      Zelenka, and shows you what she did think of.
    ending: lose
