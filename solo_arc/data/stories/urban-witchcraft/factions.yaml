factions:
  night_works:
    name: the Department of Night Works
    about: The Department of Night Works stands between Marlmouth and the abyss, Monday to Thursday.
    risen: Night Works has a second van. People have seen it, and the wing mirrors match.
    fallen: The Night Works number rings out. Holes in the evening are being marked with wheelie bins.
  service_wash:
    name: the Service Wash Coven
    about: The Service Wash Coven has had the whole city's sheets through its hands, and has said nothing so far.
    risen: Every launderette has a queue, and the whites on the lines can be seen from the estuary.
    fallen: The dryers stand open and cold. People are going about in things that happened to them last week.
  busmen:
    name: the Busworkers' Lodge
    about: The Busworkers' Lodge keeps the timetable, and the timetable keeps everything else.
    risen: Drivers are waiting for people who run. It is a display of power, and is understood as one.
    fallen: Buses go by dark and empty, saying SORRY, with the rest of the blind torn off.
  departed_tenants:
    name: the Departed Tenants' League
    about: The Departed Tenants' League speaks for nine thousand dead, and has never lost a member.
    risen: Park benches have cold patches, reserved. The living have begun to say excuse me.
    fallen: The dead stand about in stairwells with their suitcases, being walked through.
  quarter:
    name: Quarter Living Limited
    about: Quarter Living Limited names each new building after whatever it knocked down.
    risen: Another corner has gone grey and smooth, and sells one kind of bun.
    fallen: The cranes have stopped. On the hoardings, somebody has given all the people faces.
  bin_parliament:
    name: the Parliament of Foxes
    about: The Parliament of Foxes sits behind the kebab shop, and has read everything that you ever threw away.
    risen: Foxes are using the pelican crossings at noon, and the traffic waits.
    fallen: The bins all have bricks on. Something thin watches from under a parked car, keeping a list.
tables:
  job_boards:
    - The newsagent's window is full of postcards, at fifty pence a week. The ones meant for you are on the inside of the glass, written in breath.
    - You sit at the back of the night bus with the seat beside you clear. One at a time, people come and happen to sit in it.
    - Night Works has left its backlog in a crate on the area steps, under a sign that says PLEASE TAKE ONE.
    - Your answering machine is flashing. It has not been plugged in since you moved.
    - Word has got round that you do your wash on Wednesdays. Several people are waiting at the launderette with one sock each.
    - The woman in the café brings your toast, and with it the messages, which she has been keeping warm.
    - You turn to the small ads in the Evening Packet. Between Pets and Deaths is a column that most readers' eyes slide off.
    - It is your monthly surgery, at a folding table in the branch library. The living have taken tickets, and the others have just always been there.
