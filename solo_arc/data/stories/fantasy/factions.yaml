factions:
  ringers:
    name: the Company of Ringers
    about: The Company of Ringers keeps the land lying still, and mentions it, loudly, at every meal.
    risen: There is new rope in every tower, and the ringers are served first at the baker's.
    fallen: The towers are short-handed. Children are ringing the night watches, two to a rope.
  hedge_bar:
    name: the Hedge Bar
    about: The lawyers of the Hedge Bar can find a hole in anything, and will then charge you for the draught.
    risen: Lawyers go about in new wigs, with the larks still nesting in them.
    fallen: A barrister at the crossroads is offering to argue for soup.
  leavers:
    name: the Leavers
    about: The Leavers mean to be at sea when the Lease runs out. Few of them have seen it.
    risen: Every third barn has a keel in it, and farmers are practising being sick.
    fallen: Somebody has turned a half-built ship over and is keeping pigs under it.
  commoners:
    name: the Commoners' Moot
    about: The Commoners' Moot speaks for everyone with one cow or less, generally all at once.
    risen: Fences are down along the common, and thin cows are eating a lord's lawn.
    fallen: The moot bench has been sold, and caps come off when a horse goes by.
  arrears:
    name: the Office of Arrears
    about: The Office of Arrears gathers the rent for the hills. It is hated, and has never lost a village that paid.
    risen: The tipstaffs have brass on their staves, and have started knocking with it.
    fallen: Final demands are being used to line pie dishes.
  planters:
    name: the Pear Planters
    about: The Pear Planters hold that the Lease will be renewed, and on principle begin nothing that could be finished this year.
    risen: Saplings line the road, each with a label addressed to somebody's grandchild.
    fallen: The nursery rows have gone for kindling. Somebody still waters the holes.
tables:
  job_boards:
    - Wants are pinned to the church door, under the banns. The sexton reads them out for you, with remarks.
    - It is hiring day. Shepherds stand with a crook and dairymaids with a pail; you stand with nothing, which is also understood.
    - The jackdaw post has been holding your letters. It has opened them, and put them in order of interest.
    - At the Goose and Gavel, troubles are chalked on the beam where tall strangers hit their heads.
    - People tie their petitions to the thorn at the crossroads, for the saint. The saint is behindhand, and does not mind who helps.
    - The ferryman has told everyone that you were coming. Several of them are on the landing, holding their hats.
    - What the lawyers turn down goes into a basket outside the hedge. You are welcome to anything in it.
    - After the evening bell the crier calls the lost, the strayed and the past praying for, looking at you throughout.
