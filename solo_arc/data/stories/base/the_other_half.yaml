cases:
  the_other_half:
    shape: journey
    open: plot
    title: The Other Half
    thing: the half tally
    deed: set out to keep help from coming
    goal: save the district
    threat: it is too late for help
    feat: the run with the half tally
    offer: "{Patron} has half of a very old promise, and needs it carried to the people who have the other half."
    brief: >-
      "You cannot {goal} alone," says {patron}. "But this place took in the Far Settlement once, when they had nothing, and they broke this tally and swore to come.
      They have all that we lack. Get it to them before {threat}. We sent {victim} with a letter, and {antagonist} sent back the letter."
    scene:
      name: the meeting hall
      text: The benches have been pushed back for the packing. A pale patch on the wall shows where the tally hung, next to a map and a painting of the oath.
      again: They look up, and see that you have not gone yet.
      things:
        benches: People have left things on them for your journey. Most of it is socks.
        map: It grows vaguer towards the edge, like an old man's story.
        painting: Everybody in it is weeping and pointing. The tally has been made much bigger.
      search: Look through what people have left for you
      found: Tucked inside a sock is {prize}.
    gossip:
      - '"Sixty years is a long time to stay grateful."'
      - '"{Antagonist} has people out on the roads, and they have brought chairs."'
      - '"I know a woman who gave them her own bed. She has never stopped mentioning it."'
    motives:
      - name: turned away
        object: a list of those who were not taken in
        note: When the settlers were sheltered, {antagonist}'s family was left outside. This is revenge, so that others may learn what it is to get no help.
        use: Own that {antagonist}'s family was left outside, and say their names
        works: Nobody has ever admitted it. {Antagonist} hears you to the end, corrects one name, and stands aside.
        fails: '"Sixty years late," says {antagonist}.'
      - name: the only supplier
        object: a price list for afterwards
        note: "{Antagonist} means to make a fortune, by selling dear the help that the Far Settlement would give for nothing."
        use: Tell the settlers what {antagonist} means to charge
        works: You get as far as blankets. They move {antagonist} out of your way like a piece of furniture.
        fails: '"Those are estimates," says {antagonist}.'
    means:
      - name: false tally
        object: a carver's spoiled first attempt
        note: "{Antagonist} has had a false tally carved, to release the settlers from their oath."
        use: Call {antagonist}'s tally a fake, and have it tried against yours
        works: One of them fits if you push. Yours goes home with a click that is heard at the back.
        fails: "{Antagonist} objects that yours has been handled."
      - name: the old song
        object: the words of a skipping song
        note: "{Victim} learned that every child in the Far Settlement is taught the oath as a skipping song."
        use: Start the skipping song that has the oath in it
        works: The children take it up, and then, unwillingly, the elders. Nobody can hear {antagonist} at all.
        fails: You have the words, but that is not the tune.
    kit:
      name: Strip of old blanket
      text: From one of those that were lent to the settlers. They would know the stripe anywhere.
      use: Wear the strip of blanket
      works: An old woman sees the stripe, and walks you through the cordon by the hand.
    questions:
      - ask: Which road has {antagonist} left open?
        subject: the road
        claim: the open road is {answer}
        told: The open road was {answer}.
        intro: '"There are three ways, and {antagonist} can only hold two. {Victim} got through the first stretch, so one is clear."'
        answers:
          - name: the pipe road
            about: The pipe road runs beside a leaking main, and is green with slime.
            choose: Take the pipe road
            trace: {object: a worn boot heel, note: "A heel that {victim} wore down on the open road is green with slime."}
          - name: the diggers' road
            about: The diggers' road is deep in white dust.
            choose: Take the diggers' road
            trace: {object: a worn boot heel, note: "A heel that {victim} wore down on the open road is caked with white dust."}
          - name: the burnt road
            about: The burnt road is all cinders underfoot.
            choose: Take the burnt road
            trace: {object: a worn boot heel, note: "A heel that {victim} wore down on the open road has cinders in the tread."}
        witness: '"A pedlar came in by {answer} yesterday, complaining that there was nobody on it to sell to."'
        lie: '"Take {wrong}," says {liar}. "And if you pass a yellow door, say that I am well."'
        disproof:
          object: a cook's order for thirty dinners
          note: Thirty dinners a day are being sent to {antagonist}'s people on {wrong}.
        reason: to get word to an estranged friend
        confession: '"The clear one is {answer}. But she does not live on that one, and nobody ever goes her way."'
        decide: Here the ways part, and they do not meet again.
        right: You have {answer} to yourself, hour after hour. You begin to be glad of the socks.
        wrong:
          text: Round a bend is a barrier, with thirty people at dinner behind it. So it was {answer}.
          goal: get beyond the barrier
          approaches:
            - Arrive as the pudding | Deception | You are cheered through, and are gone before they look in the bag. | You are chased for two miles by disappointed people.
            - Crawl round in the dark | Stealth | One of them throws you a crust, taking you for a dog. | You get by, but leave a sock, and they follow it.
      - ask: Which elder still keeps the other half?
        subject: the other half
        claim: the other half is with {answer}
        told: The other half of the tally was with {answer}.
        intro: '"Three of those who swore are living. One keeps their half, and the others would rather forget. All that ever comes is a card each year, unsigned, and I have not one left to show you."'
        answers:
          - name: the beekeeper
            about: The beekeeper seals everything with wax.
            choose: Go to the beekeeper's gate
            trace: {object: an unsigned card of thanks, note: "The card that the tally's keeper sent to {patron} smells of honey and wax."}
          - name: the schoolteacher
            about: The schoolteacher cannot write a line without ruling it first.
            choose: Go to the schoolteacher's gate
            trace: {object: an unsigned card of thanks, note: "The card that the tally's keeper sent to {patron} is written on ruled lines."}
          - name: the smith
            about: Whatever the smith handles is pitted with spark burns.
            choose: Go to the smith's gate
            trace: {object: an unsigned card of thanks, note: "The card that the tally's keeper sent to {patron} is dotted with tiny burns."}
        witness: '"I lodged out there once, with {answer}. There was a broken bit of something over the bed, and I was not to dust it."'
        lie: '"You want {wrong}," says {liar}. "A great friend of mine."'
        disproof:
          object: a report of a settlement meeting
          note: At the settlers' last meeting, {wrong} moved that the oath be forgotten.
        reason: to avoid an old creditor
        confession: '"It is {answer}. I owe money there, and you would have been sure to mention me."'
        decide: The Far Settlement has three gates, and an elder lives by each. {Antagonist} is close behind you.
        right: You have not finished knocking when {answer} opens, sees what you hold, and goes for a coat.
        wrong:
          text: You are given a chair, and a drink, and the door is quietly locked. Across the way {answer} is looking out for someone.
          goal: get out of the parlour
          approaches:
            - Ask whose bed they slept in, that winter | Persuasion | After a silence the key turns back. | You are let out at last, when the meeting has begun.
            - Leave by the serving hatch | Acrobatics | You do not even spill the drink. | You take the hatch with you.
    plan:
      - sign: "{Antagonist}'s outrunners have reached {place}, and are buying up everything that a traveller could eat."
        way_in: Get to the stores first
        done: Nobody at {place} has a crust left to sell to a traveller.
        after: People here have nothing to offer you, and are embarrassed.
        obstacle:
          kind: social
          text: The outrunners are piling it all in a heap, with no idea what to do next.
          goal: keep the road supplied
          approaches:
            - Ask the sellers what they will eat themselves | Negotiation | There is a pause, and a general cancelling. | They mean to eat the money, apparently.
            - Help to carry it, and keep going | Stealth | Six trips later it is all back where it was. | You are tipped, and recognised.
      - sign: It has got about at {place} that the tally is really being carried by {target}.
        way_in: Draw the hunt off {target}
        done: "{Target} was carried off from {place}, and let them go on thinking it."
        after: People here hope that you are worth it.
        obstacle:
          kind: chase
          text: Two searchers have {target} cornered, and are turning out the pockets.
          goal: get them away from {target}
          approaches:
            - Hold up the tally, and run | Running | You lose them in a mile, and enjoy the first half. | Only one of them looks round.
            - Take them from behind | fight 2 minion as searcher | {Target} gets in the last kick. | There was a third, holding the coats.
    late: Word comes from home, and it is one word long. You stop asking questions and go.
    approach:
      kind: stealth
      text: The settlers are meeting, and {antagonist}'s people have thrown a cordon round the hall, to keep off beggars.
      goal: get into the meeting
      approaches:
        - Go in with the benches | Athletics | Nobody stops a person with a bench. | You get in, having hit three people and a gong.
        - Walk up as an embassy | Composure | They part, in spite of your feet. | You are announced, by way of warning.
    showdown:
      kind: social
      text: "{Antagonist} has the floor, and is telling the settlers that all is well with you at home, and that nobody would dream of holding them to it. They are looking relieved."
      goal: hold the settlers to their oath
      approaches:
        - Put the tally down, and say only who sent you | Persuasion, difficult | A very old man stands up, and asks what everyone is sitting for. | They study their hands.
        - Ask {antagonist} for news of home, in detail | Insight, difficult | By the third answer even the children can tell. | {Antagonist} has prepared, and is rather moving.
        - Take the floor by force | fight antagonist | The motion is carried, and so is {antagonist}. | You are ruled out of order.
    won: You come home at the head of four hundred people, with {victim}, found on the way. With so many hands it is almost easy to {goal}. Afterwards they return the blankets.
    partly: "{Antagonist} slips off, having talked most of them out of it. Thirty come, all old. It is just enough to {goal}."
    lost: You are a long way from home when {threat}. You still have the tally. It is half of something.
