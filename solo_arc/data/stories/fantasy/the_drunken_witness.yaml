cases:
  the_drunken_witness:
    shape: dispute
    title: Drunk in Charge of a Wedding
    thing: the marriage
    deed: made the goose drunk at the wedding
    goal: find who made the goose drunk, and get the marriage upheld
    threat: the wedding presents are returned, point first
    feat: the inquiry into the wedding goose
    offer: The wedding that was to end a feud may not have happened, because the goose was drunk. {Patron} is paying for the cake either way.
    brief: >-
      "Forty years of broken heads between {faction} and {rival}, and one wedding to end it," says {patron}. "And the witness cannot remember a word of it.
      Each side says that the other got at her. They have locked {victim} in an attic, to be unmarried from, and the couple were actually fond of each other."
    scene:
      name: the wedding barn
      text: The tables have been dragged apart into two camps. The cake stands between them, uncut, under guard. In a basket, with a wet cloth on her head, lies the goose.
      again: Somebody has drawn a chalk line over the cake.
      things:
        tables: Each side has taken back its own spoons.
        cake: Five tiers. The two sugar figures have been turned back to back.
        goose: She remembers standing on the table, and would give anything not to.
        basket: It smells like a plum that has been to sea.
      search: Go under the tables
      found: Beneath an uncle who has not yet heard is {prize}.
    gossip:
      - '"I said at the time that geese do not generally sing."'
      - '"I have been polite to those people for a whole afternoon, and for what?"'
      - '"If it is off, I want my toast rack."'
    motives:
      - name: the cudgel trade
        object: an order book, empty since the engagement
        note: "{Antagonist} has quietly sold cudgels to both sides, and wants the feud kept up, with four hundred still in stock."
        use: Point out that an unsold cudgel is very nearly a rolling pin
        works: You can see {antagonist} counting the weddings that a peace would bring. The objection is withdrawn, with a confession attached.
        fails: '"Not with the nails in," says {antagonist}.'
      - name: the first engagement
        object: a wedding favour, never worn
        note: "{Antagonist} once loved across the same feud, gave it up on being told that it could never be done, and cannot bear to see it done now."
        use: Say that {antagonist}'s own match could have been made, and that you are sorry
        works: '"They made it look so easy," says {antagonist}, and tells the rest. Across the barn, somebody has slowly stood up.'
        fails: '"It cannot be done," says {antagonist}. "I have just shown that."'
    means:
      - name: the cherries
        object: a jar with one brandied cherry in it
        note: The goose at {victim}'s wedding was fed brandied cherries by hand, and will beg from that hand again.
        use: Let the goose out, to beg for another cherry
        works: She totters the length of the barn, sits down before {antagonist}, and opens her beak.
        fails: She gets halfway, and has to lie down.
      - name: the sloe gin
        object: a goose's water bowl, stained purple
        note: The goose's bowl at {victim}'s wedding was filled with a sloe gin that dyes the tongue for a month, and whoever poured it had a taste first.
        use: Have both sides put out their tongues, and look for the sloe gin
        works: Nobody needs asking twice. There are two hundred pink ones, and {antagonist}'s.
        fails: "{Antagonist} declines to be so childish, and is admired for it."
    kit:
      name: Usher's buttonhole
      text: Made up in both sides' colours. People will sit wherever it tells them.
      use: Put on the buttonhole, and ask "Bride or groom?"
      works: They have answered and been seated before they remember the cudgels.
    who:
      ask: Who made the goose drunk?
      subject: the goose's condition
      intro: '"She was locked in the vestry, sober, until after the procession. Three guests had keys, for leaving presents."'
      when: during the procession
      trace:
        object: the latch of the goose's basket
        note: Whoever got at the goose before {victim}'s wedding left {trace} on the latch of her basket.
      alibis:
        - {says: '"During the procession I was holding up the arch. It was meant to stand by itself."', was: holding up the arch}
        - {says: '"Throwing barley. Rather hard, at one or two people."', was: throwing barley}
        - {says: '"I was crying behind a yew. I always do. It is not an opinion."', was: crying behind a yew}
      witness: '"I looked in at the vestry window to do my hat. There was {culprit}, on the floor with the goose, saying go on, it is a wedding."'
      sighting: "{Witness} saw {culprit} in the vestry during the procession, urging the goose to have another."
      cornered: '"She did not take much persuading," says {culprit}, and then, "I imagine."'
      disproof:
        object: a gift label, pasted over another
        note: The top label is in {liar}'s writing, and the verger has noted on it "Stuck on in the vestry, during the procession."
      reason: to hide changing the label on a better present
      confession: '"I brought an egg cup," says {liar}, "and there was this clock. I got in among the surplices when {culprit} came, and I heard the goose swallow."'
      admission: "{Liar} was in the vestry changing gift labels, and hid while {culprit} plied the goose."
      decide: The two mothers have agreed to be in one room for as long as it takes you to say a name.
      right: Both mothers say "I never liked {culprit}," and look at each other with alarm. It is a start, but the marriage has still to be proved.
      wrong: "{Accused} is put in the pond. Then it comes out which side {accused}'s cousin is on, and everybody goes home for something heavier."
    questions:
      - ask: What else heard the vows?
        subject: the other witness
        claim: the vows were heard by {answer}
        told: The vows had been heard by {answer}.
        intro: '"Any creature will do, if it was there, awake and sober. Three live in that church, and two were out. The register lay open all through."'
        answers:
          - name: the font toad
            about: The font toad leaves wet prints wherever he goes.
            choose: Call the font toad
            trace: {object: a leaf from the marriage register, note: "Beside {victim}'s name in the register is a row of small damp prints."}
          - name: the organ mouse
            about: The organ mouse nibbles any paper that she passes.
            choose: Call the organ mouse
            trace: {object: a leaf from the marriage register, note: "Beside {victim}'s name in the register, the margin has been freshly nibbled."}
          - name: the lectern spider
            about: The lectern spider trails silk over everything that she attends.
            choose: Call the lectern spider
            trace: {object: a leaf from the marriage register, note: "Across {victim}'s name in the register lies a strand of silk, stuck in the ink."}
        witness: '"I could not see the couple for hats, so I watched {answer}, who never missed a word."'
        lie: '"It was {wrong}," says {liar}. "I had an excellent view. I was attending closely throughout."'
        disproof:
          object: the verger's day book
          note: The verger had {wrong} in a jar in the porch for the whole of {victim}'s wedding.
        reason: to hide having slept through the service
        confession: '"I went off at Dearly Beloved," says {liar}. "When I woke for the hymn, {answer} was giving me such a look."'
        decide: The archdeacon will swear in one more animal, and says that it had better be the last. You go up to the church to fetch it.
        right: Onto your hassock climbs {answer}, wearing the unmistakable look of somebody who knows.
        wrong:
          kind: chase
          text: You put the question, and your witness washes its face. Then you see {answer} leaving by the door, with a cat behind.
          goal: save the true witness
          approaches:
            - Dive for it | Athletics, harm | You close your hands on the whole case, unhurt. | You get the cat. The witness walks back by itself, through the laughter.
            - Subpoena the cat | Law | No cat will stay where it is required. | It takes the oath, and wastes an hour. The witness waits in your hat.
    plan:
      - sign: A rude verse about one of the mothers is to be sung at {place}, by somebody paid to say that it came from {faction}.
        way_in: Get to the ballad singer first
        done: The verse has been sung at {place}. Unfortunately it is very good.
        after: People here keep humming, and then looking over their shoulders.
        obstacle:
          kind: social
          text: The singer is tuning up. You have seen the words, and would not have thought that so much rhymed with Gertrude.
          goal: stop the verse
          approaches:
            - Sing over him, with kinder words | Singing | Yours has a better chorus. She is said to have asked for a copy. | You supply, by accident, a last line. He stops to write it down.
            - Tell him about her brothers | Intimidation | At the fifth brother he remembers a sore throat. | He has been thrown out of better feuds than this.
      - sign: "{Target} has been talking sense to both sides, and somebody has ordered a very large hamper sent to {place}."
        way_in: Keep {target} out of the hamper
        done: "{Target} has been sent off from {place} among the returned presents, address unknown."
        after: Nobody here is talking sense any more.
        obstacle:
          text: Two carriers have {target} folded nearly in half, and are looking for the strap.
          goal: unpack {target}
          approaches:
            - Tell them that livestock goes at double rate | Negotiation | They have only been paid for linen, and tip it out. | They punch some air holes, and call it square.
            - Refuse delivery | fight 2 minion as carrier | One of them goes off in the hamper. | You are marked FRAGILE, too late.
    late: Both sides have sent for their uncles. The inquiry will sit now, while there is a barn.
    approach:
      kind: social
      text: The archdeacon is at the far end of the barn. Between you and him the two parties have begun on the bread rolls, and are working up to the crockery.
      goal: reach the archdeacon
      approaches:
        - Tap a glass | Leadership | Two hundred people sit down with a groan, expecting a speech. | It breaks, and is taken for the signal. You arrive wearing trifle.
        - Advance behind the cake | Stealth | Neither side will be the one to hit it. | A tier goes. You finish the journey in a bitter silence.
    showdown:
      kind: social
      text: The archdeacon has the annulment in front of him. {Antagonist} is on a bench, saying that a marriage which needs this much proving cannot have been much of one, and heads are nodding.
      goal: get the marriage upheld
      approaches:
        - Examine the witness | Animal Handling, difficult | Once for yes. It is the smallest evidence ever given in the diocese, and there is not a dry eye. | The witness is overawed, and goes into your sleeve.
        - Show that only relations could quarrel like this | Clausecraft, difficult | They have been behaving as in-laws for three days, and are estopped from denying it. | {Antagonist} observes that they did so before.
        - Take {antagonist} outside | fight antagonist | Both sides come out to watch, and find that they are cheering the same person. | You come back in through the hatch.
    won: The marriage is found to have happened. They go up to tell {victim}, and find the attic empty and a ladder at the window. The couple did not wait. The cake is cut anyway. The goose has water.
    spared: "{Antagonist} is sentenced to wash up after two hundred guests, and to apologise to the goose."
    partly: "{Antagonist} slips out with the best of the presents. The marriage is ruled to hold on weekdays, and the feud on Sundays, and {victim} says that many have less."
    lost: The cake is divided with a saw. {Victim} is let out, single, and is sometimes seen at market, being careful not to look at somebody.
