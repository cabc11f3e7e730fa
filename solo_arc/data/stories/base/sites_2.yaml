sites:
  infirmary:
    name: the infirmary
    text: Two rows of beds face each other like sides in a debate. There is a screen at the far end, and a trolley with one bad wheel.
    again: Everybody has moved up one bed.
    things:
      beds: Rank goes by scars. The one by the window has been opened four times.
      screen: It has ducks on it. Nobody here likes ducks any more.
      trolley: It pulls to the left, towards the mortuary.
    search: Look through the bedside lockers
    found: Behind some forbidden sausage is {prize}.
    way_in: Get past the night nurse to {prize}
    obstacle:
      kind: stealth
      text: A patient came in clutching {prize}, and it is now on the night nurse's desk. Visiting hours are over, and in her opinion were a mistake.
      goal: reach the nurse's desk
      approaches:
        - Develop an interesting symptom | First Aid | She runs for a colleague and a book. | She cures it, with a spoonful of something.
        - Go along under the beds | Stealth | The patients pass you on in whispers. | You meet a pan, and it rings like a gong.
  burial_ground:
    name: the place of the dead
    text: The names go up the wall in rows, farther than anyone can read. People have left offerings along a ledge, and there is a ladder for the bereaved.
    again: There is one more name.
    things:
      names: One says only I TOLD YOU.
      offerings: A biscuit, a hairpin, and the answer to a riddle, too late.
      ladder: The rungs are most worn at about the height of last year.
    search: Look along the ledge
    found: Among the things left for the dead, and not meant for them, is {prize}.
    way_in: Go up to the top niche for {prize}
    obstacle:
      kind: physical
      text: Somebody has pushed {prize} into a niche among the founders, two yards above the end of the ladder.
      goal: reach the top niche
      approaches:
        - Climb by the lettering | Climbing, harm | You are grateful to everyone with an E in their name. | You come down through six generations.
        - Claim a founder as your ancestor | Deception | The sexton brings the long ladder, and withdraws to let you weep. | You have picked one famous for having no children.
  playhouse:
    name: the playhouse
    text: By day it is a cold barn with a stage at one end. A painted forest leans on a throne, and the thunder hangs from a nail.
    again: The forest has been turned round, and is a kitchen.
    things:
      stage: There is a worn patch in the middle, where everyone wants to be.
      forest: It was painted by somebody who had had one described.
      throne: It is a commode, gilded.
      thunder: A sheet of tin. You cannot resist, and somebody shouts.
    search: Go through the property basket
    found: Under three crowns and a rubber fish is {prize}.
    way_in: Get {prize} off the stage
    obstacle:
      kind: social
      text: They are rehearsing, and have taken {prize} for a prop. The leading man has built his whole death around it.
      goal: get it away from the leading man
      approaches:
        - Tell him that he does not need it | Persuasion | He has always felt so, and flings it aside. | He agrees, and clasps it tighter, to show the struggle.
        - Go on as a messenger | Deception | You bear it off to the king, and are asked back for Saturday. | You dry on your only line.
  drinking_house:
    name: the Last Drop
    text: It is a low room where everybody has a usual place. A slate of debts covers one wall, and above the bar hangs a stuffed animal.
    again: Nobody has moved, but the glasses are different.
    things:
      slate: Some of the debts have been inherited.
      bar: It has a hollow for each elbow.
      animal: There are three schools of thought.
    search: Feel down the back of the settle
    found: You bring up crumbs, a tooth and {prize}.
    way_in: Win {prize} from the corner table
    obstacle:
      kind: social
      text: The corner table is playing for a heap of oddments, with {prize} on top. They move up for you, smiling like drains.
      goal: win the pot
      approaches:
        - Watch how they are cheating | Observation | It is the one with the cough. You cough too, and clean up. | You are still working it out when your money ends.
        - Take it while you deal | Sleight of Hand | You lose the hand cheerfully, and leave. | Four hands close on your wrist, with professional sympathy.
        - Turn the table over | fight 2 minion as card player | The regulars lift their drinks until it is finished. | The table is bolted down, and you are not.
  loading_dock:
    name: the loading dock
    text: Everything that comes here from anywhere else comes over this platform. Crates stand in streets, and a hoist swings over them.
    again: The streets have all been rearranged.
    things:
      platform: A yellow line shows where it stops being anybody's fault.
      crates: One is marked THIS WAY UP on two sides.
      hoist: It is worked by a woman who can crack an egg with it, and is often asked to.
    search: Sort through the breakages
    found: In a box that has been dropped on purpose is {prize}.
    way_in: Catch the load that has {prize} in it
    obstacle:
      kind: chase
      text: You can see {prize} through the mesh of a cargo net, and the net is leaving the ground.
      goal: stop the load
      approaches:
        - Jump for the net | Acrobatics, harm | You go up with it, and come down with what you wanted. | You go up some of the way, and the net is lowered again to see what fell off.
        - Call a meal break | Leadership | Everything stops where it is, at about chest height. | They ask to see your whistle.
  schoolroom:
    name: the schoolroom
    text: The desks are very small, and it smells exactly as yours did. Drawings are pinned round the walls, and something lives in a tank.
    again: You are in one of the drawings now.
    things:
      desks: The same rude word has been kept up by four generations.
      drawings: The subject was My Family. One child has put in the bailiff.
      tank: It is called Gerald, and is the eleventh.
    search: Open the drawer of confiscated things
    found: Under the catapults is {prize}.
    way_in: Trade with the children for {prize}
    obstacle:
      kind: social
      text: After a long chain of swaps, {prize} belongs to a girl of seven. She has seen that you want it.
      goal: strike a bargain
      approaches:
        - Haggle as you would with an adult | Negotiation, difficult | It costs you a buckle, a whistle and a word she did not know. | You part with the buckle, and find that it was only for looking.
        - Do a trick for the class | Sleight of Hand | She pays to be shown how. | They have all seen where it went, and say so.
  undercroft:
    name: the old foundations
    text: Under everything else is the place where it started. Huge props hold up the present day, and the first builders have left handprints on a wall, beside a crawlway.
    again: Something overhead shifts its weight.
    things:
      props: Each is marked TEMPORARY.
      handprints: Twelve large, and one very small, held up by somebody.
      crawlway: It breathes out, slowly.
    search: Look where the dust has been disturbed
    found: Behind the foot of a prop is {prize}.
    way_in: Go into the crawlway after {prize}
    obstacle:
      kind: physical
      text: Your light just reaches {prize}, ten yards in. For the middle three, the roof has very nearly met the floor.
      goal: get through the squeeze
      approaches:
        - Breathe out and keep going | Composure | You think about fields, and come back with it in your teeth. | You think about what is on top of you, and reverse.
        - Jack up the roof | Repair, harm | It rises an inch. Somewhere above, a door stops sticking. | It rises an inch, and comes back down on your thumb.
  stock_pens:
    name: the animal pens
    text: Whatever is kept here for milk and eggs has all turned to look at you. There is a trough, a feed bin, and a gate tied with a great many knots.
    again: They remember you, and had hoped for better.
    things:
      trough: Your reflection is chewed.
      bin: The lid has tooth marks on the inside.
      gate: Each knot stands for a lesson learned.
    search: Rake through the bedding
    found: Something has been trying to hatch {prize}.
    way_in: Go into the end pen for {prize}
    obstacle:
      kind: physical
      text: In the end pen, {prize} lies between the front feet of the goat. There is always a goat.
      goal: get it away from the goat
      approaches:
        - Work out what the goat wants more | Insight | It is your hat. You both feel that you have done well. | It wants nothing but this moment.
        - Be quicker than the goat | Running, harm | You clear the gate with an inch in hand. | You clear the gate with assistance.
  mansion:
    name: the governor's waiting room
    text: People sit round the walls with petitions on their knees. There is a very tall door, a clock without hands, and a portrait of the governor, listening.
    again: The same people nod to you. One has had a baby.
    things:
      petitions: The oldest asks for a school place, for a man who is now holding it.
      door: It is dusted daily.
      clock: The hands were removed after complaints.
      portrait: Some of them talk to it, and say that it is much the same.
    search: Look in the tray marked Urgent
    found: Beneath a dead moth is {prize}.
    way_in: Get into the inner office for {prize}
    obstacle:
      kind: social
      text: A secretary has carried {prize} through the tall door, to be considered. You are given a ticket with four figures on it.
      goal: get through the tall door
      approaches:
        - Get everybody to stand up at once | Leadership | The secretary brings it out at a run, on a cushion. | They do not want to lose their seats.
        - Try the lock | Lockpicking | Inside are a sandwich, what you came for, and no sign that there has ever been a governor. | The whole room watches, and asks you to wait your turn.
  empty_quarter:
    name: the abandoned quarter
    text: Everyone left here on the same day, and nobody agrees why. The doors stand open. A table is still laid, and somebody has strung a tripwire across the way.
    again: One of the doors is shut now.
    things:
      doors: Children's heights are marked on one, up to about your hip.
      table: Five places. The spoons have been taken, and the chairs pushed in.
      tripwire: It is new, and runs to a bunch of cans.
    search: Try the hiding places that every home has
    found: Under the usual loose board is {prize}.
    way_in: Take {prize} from the looters
    obstacle:
      kind: stealth
      text: Two looters have their week's takings spread on a mattress, {prize} among them. They keep their voices down, without knowing why.
      goal: get at the takings
      approaches:
        - Be somebody coming home | Deception | You wipe your feet and call out a name. They leave through the wall. | They have tried that one on each other.
        - Follow their own path through the wires | Tracking | You are in and out while they argue about a ladle. | Forty cans announce you.
        - Rush them | fight 2 minion as looter | They seem almost glad that you are solid. | They put you out, and reset the wire.
