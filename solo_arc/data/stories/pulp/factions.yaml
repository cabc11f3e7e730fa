factions:
  returns_office:
    name: the Returns Office
    about: The Returns Office has three rooms, nine agents and a backlog of four centuries.
    risen: The Returns Office has taken a fourth room, and there is talk of a second typewriter.
    fallen: The Returns Office is paying its agents in tea.
  empty_plinths:
    name: the League of Empty Plinths
    about: Thirty-one robbed nations make up the League of Empty Plinths. They have finished writing letters.
    risen: Delegates of the League are being met at stations, by ministers, with lists.
    fallen: The League's delegates are back in the corridor at Geneva, sharing a bench.
  monsoon_line:
    name: the Monsoon Line
    about: The Monsoon Line will carry anything that is going the way it wants to go, and charges it for the lift.
    risen: There are so many silver ships overhead that people have left off their sun hats.
    fallen: A Monsoon liner lies deflated on the beach, let out for weddings.
  forgers_street:
    name: the Worshipful Company of Forgers
    about: The Worshipful Company of Forgers supplies what is left behind in the glass case. Its charter dates from 1204, and from last March.
    risen: The forgers have begun signing their work, and it fetches more.
    fallen: Unsold pharaohs are propping doors open all over town.
  porters_union:
    name: the Amalgamated Porters and Guides
    about: The Amalgamated Porters and Guides were present at every great discovery, slightly earlier, carrying the discoverer's bath.
    risen: Three mountains and a waterfall have been renamed after the people who knew where they were.
    fallen: Porters are being paid by the mile again, and the miles have got longer.
  underwriters:
    name: the Levant Underwriters
    about: The Levant Underwriters have no view on who owns anything. They would just like it to stop sinking ships.
    risen: Men in bowler hats are going through private collections with a red pencil, and being obeyed.
    fallen: The Underwriters' bell has been rung for so many wrecks that it has cracked.
tables:
  job_boards:
    - The hall porter hands over your cables on a salver. One is scorched, one is wet, and one is edging towards the door.
    - You open the newspaper at the personal column. Several of the advertisements are, on a second reading, addressed to you.
    - The Directress is out, but has left the pending tray on your chair, with a weight on it.
    - You take your usual table on the terrace and order one coffee. By the time it comes, there is somebody behind each of the nearest palms.
    - The band has been given several requests, all for you. The cigarette girl brings them over.
    - Your laundry comes back with more in the pockets than it went with.
    - There is an hour to wait at the mooring mast. It is well known that you cannot sit still for an hour, and people have come prepared.
    - The barber wraps your face in a hot towel. One after another, voices take the next chair.
