sites:
  lost_property:
    name: the lost property office
    text: Shelves go back into the dark, holding everything that anyone ever put down for a moment. There is a bell on the counter, and a bin of artificial legs.
    again: There is more of it.
    things:
      shelves: They are arranged by how upset the owner was.
      bell: It has a label on it. Somebody lost it.
      legs: Seven. You keep wondering how they got home.
    search: Look through this week's shelf
    found: Between a trumpet and an urn is {prize}.
    way_in: Put in a claim for {prize}
    obstacle:
      kind: social
      text: The attendant has {prize} under one hand. In nineteen years nothing has left this collection, and it is nearly complete.
      goal: get the attendant to part with it
      approaches:
        - Offer something rarer in exchange | Negotiation | Your left sock, it turns out, makes up a pair. | The attendant has three of those already.
        - Lose it for him | Sleight of Hand | He is left guarding the label. | He moves it, without looking, to the other hand.
  cistern:
    name: the great cistern
    text: Pillars stand in black water, rank behind rank. A walkway runs out to the depth gauge, and every word comes back as an echo.
    again: The water is a finger lower.
    things:
      pillars: The builders signed them above the waterline, and the divers below.
      water: Everyone you have met here is mostly this.
      gauge: It is marked PLENTY, ENOUGH, and TELL NOBODY.
      echo: It sounds less sure than you did.
    search: Rake out the strainer
    found: The rake comes up with a stoppered jar, and in it is {prize}.
    way_in: Go out after {prize}
    obstacle:
      kind: physical
      text: On a ledge round the ninth pillar, well beyond the end of the walkway, is a tin dish with {prize} in it.
      goal: reach the ninth pillar
      approaches:
        - Swim for it | Swimming, harm | You return, pushing the dish with your nose. | The cold shuts on you like a door, and you barely make the steps.
        - Work the sluice and float it in | Repair | The water rises an inch and brings the dish to your feet. | You cut off somebody's bath, and hear about it down the pipe.
  night_market:
    name: the night market
    text: The stalls open when the inspectors go to bed. Lamps hang low over things with the names filed off, and a cauldron feeds all comers.
    again: Every stall has moved one place to the left.
    things:
      stalls: Each can be folded into a sleeping relative in four seconds.
      lamps: They are tinted so that everything looks nearly new.
      cauldron: It has never been emptied. Some of that soup is older than you.
    search: Rummage in the anything-for-a-coin tray
    found: Under the keys to vanished doors is {prize}.
    way_in: Bid for {prize}
    obstacle:
      kind: social
      text: A stallholder has {prize} on show, and has seen you look at it. The price is going up as you approach.
      goal: get it at a sane price
      approaches:
        - Walk away, slowly | Negotiation | You are caught up with at the third stall. | You are allowed to walk a very long way.
        - Mention that an inspector cannot sleep | Deception | The stall vanishes, leaving that one item on the ground. | The stallholder is the inspector.
  record_stacks:
    name: the hall of records
    text: Everyone who was ever born, fined or buried here is on the racks. A ladder runs on a rail, and one desk has a lamp on it.
    again: Somebody has already filed your last visit.
    things:
      racks: They lean together at the top, like people discussing you.
      ladder: It has one speed and no brake.
      desk: The trays are marked IN, PENDING, and OUTLIVED.
    search: Look under Miscellaneous
    found: It is the largest section, but near the front is {prize}.
    way_in: Go up for {prize}
    obstacle:
      kind: physical
      text: The index puts {prize} on the top rack, thirty feet up, where the ladder's rail has come away.
      goal: get at the top rack
      approaches:
        - Climb the racks | Climbing, harm | You go up through Births and come down through Deaths, unhurt. | A century of drainage disputes comes down with you.
        - Find the form that has it fetched | Investigation | It exists. An astonished porter is woken. | You have applied to keep bees.
  lockup:
    name: the lock-up
    text: There are three cells, a bench, and a slate with tonight's guests on it. Somebody in the end cell is singing the same verse again.
    again: The singer has been let out, and has come back.
    things:
      cells: The middle one is thought the best, and regulars ask for it.
      bench: It is polished by mothers.
      slate: Drunk, Drunk, and Sarcastic.
    search: Feel along under the bench
    found: Somebody got rid of {prize} here, just before being searched.
    way_in: Get {prize} out of the evidence box
    obstacle:
      kind: stealth
      text: The duty guard is asleep with both feet on the evidence box, and {prize} is in it.
      goal: open the evidence box
      approaches:
        - Move the feet to a stool | Stealth | The guard murmurs a name, and smiles. | The singer stops, and the guard stirs. You are a long time waiting for the next verse.
        - Arrive as a surprise inspection | Intimidation | The box is turned out for you at attention. | The real one was this morning, says the guard, without opening an eye.
  soup_kitchen:
    name: the free kitchen
    text: Long tables run down to a serving hatch. The bowls are chained on, and a motto over the door has been scrubbed nearly away.
    again: Somebody shifts along to make room for you.
    things:
      tables: People keep their own places, and notice when one is empty.
      hatch: You see only forearms. They are kind ones.
      bowls: The chains are just too short to let you drink from them.
      motto: It used to say DESERVING.
    search: Help to clear the tables
    found: Left under a bowl, like a tip, is {prize}.
    way_in: Ask the old man for {prize}
    obstacle:
      kind: moral
      text: An old man has {prize} in his bundle. It is the only thing he owns that anyone has ever wanted, and he is making it last.
      goal: get it from him decently
      approaches:
        - Work out what he really wants | Insight | To be asked his name. He hands it over with the answer. | You offer money, and he turns his back.
        - See to his bad foot | First Aid | He stands on it, amazed, and insists on paying. | He has had better from a barber, and says so.
  scrap_yard:
    name: the scrap yard
    text: Whatever stops working ends up on these heaps. There is a weighing scale at the gate, and a hut made entirely of doors.
    again: One of the heaps has slid, and shows an older heap.
    things:
      heaps: The deeper you go, the better things were made.
      scale: It reads one way for buying and another for selling. There is a pedal.
      hut: Only one of them opens, and the owner enjoys visitors.
    search: Pick over the newest heap
    found: Inside a dented pot is {prize}.
    way_in: Take {prize} from the pickers
    obstacle:
      text: Two pickers have found {prize}, and have stopped fighting over it in order to look at you. Each has a length of pipe.
      goal: get it from the pickers
      approaches:
        - Ask which of them to pay | Deception | They resume. You pick it up and leave. | They say both, together, and are pleased with each other.
        - Wade in | fight 2 minion as picker | They retire behind a heap to blame one another. | You are put on the scale, and told what you would fetch.
  signal_tower:
    name: the signal tower
    text: Two hundred steps lead up to a great lamp with a shutter. The log lies open beside it, and from the rail you can see how small the whole business is.
    again: There seem to be more steps.
    things:
      steps: On the hundredth somebody has scratched HALF, and on the next, LIAR.
      lamp: You could roast a dinner on it, and there are signs that someone does.
      log: The keeper has been playing a word game with the next tower for eleven years.
      rail: It is worn bright where people hold on and say how lovely.
    search: Look behind the lamp
    found: Warm on one side, there lies {prize}.
    way_in: Fetch {prize} in from the bracket
    obstacle:
      kind: physical
      text: Somebody threw {prize} over the rail, and it has caught on a bracket just below, over nothing at all.
      goal: get it off the bracket
      approaches:
        - Hang by your knees | Acrobatics, harm | Upside down, the view is even better. | You slip, catch hold, and are some time getting back.
        - Rig a hook from the shutter cord | Repair | Up it comes. You have also signalled something about fish. | The hook goes down, and you listen to it arrive.
  common_lodging:
    name: the common lodging house
    text: The bunks are let in three shifts and never get cold. Lockers line one wall, under a list of rules.
    again: The same shapes are in the bunks, but they are different people.
    things:
      bunks: Three strangers share each, and leave one another small presents.
      lockers: Each holds a whole life, with room to spare.
      rules: Number fourteen is No Explaining.
    search: Feel under an empty mattress
    found: Slept on by three shifts, and none the worse, is {prize}.
    way_in: Get {prize} from the end locker
    obstacle:
      kind: stealth
      text: A lodger left {prize} in the end locker and never came back. Between you and it lie twenty porters, just off a double shift.
      goal: open the locker without waking anyone
      approaches:
        - Pick the lock in time with the snores | Lockpicking | The big one by the wall covers the final click. | Somebody turns over, and the first boot is thrown.
        - Settle the lodger's bill | Negotiation | The landlady has the key in her hand before you finish. | She keeps remembering breakfasts.
  seed_house:
    name: the growing house
    text: Beans climb strings to the roof in the wet warmth. There are trays of seedlings, and a hive at the far end.
    again: The beans have gained a hand on you.
    things:
      beans: Each pod is numbered. There has been pilfering.
      seedlings: One tray is labelled DO NOT KNOW.
      hive: It hums like a meeting about to turn ugly.
    search: Look under the pots
    found: Beneath the third, with a woodlouse, is {prize}.
    way_in: Get {prize} from under the hive
    obstacle:
      kind: physical
      text: Somebody who understood hiding places has wedged {prize} under the hive.
      goal: rob the bees
      approaches:
        - Move very, very slowly | Composure, harm | They walk about on your eyelids, and let you go. | One gets into your ear, and you stop moving slowly.
        - Watch how the beekeeper does it | Observation | From behind, humming. It works. | The beekeeper, you realise, is simply used to it.
  toll_gate:
    name: the toll gate
    text: A striped bar blocks the way beside a booth. The tariff covers a whole wall, and the queue has a settled, domestic look.
    again: You recognise most of the queue.
    things:
      bar: It is raised by a man who wanted to be a dancer.
      booth: The window is set just too low for dignity.
      tariff: Corpses go free, if accompanied.
      queue: Two people near the front met in it, and are expecting a child.
    search: Look where people drop things before the search
    found: A yard short of the booth lies {prize}.
    way_in: Get {prize} released
    obstacle:
      kind: puzzle
      text: The collector has impounded {prize}. It cannot be released until duty is paid, and it is not on the tariff.
      goal: get it through the toll
      approaches:
        - Find a heading that fits | Investigation | It goes through as a hat. | You prove that it is livestock, and the collector asks to see its teeth.
        - Get the queue on your side | Leadership | Sixty people begin to count aloud. It is out by nine. | The queue tells you where the back is.
