factions:
  the_post:
    name: the Post
    about: Sorters and carriers, sworn to deliver. They have no weapons, know where everyone lives, and are running about four years behind.
    risen: The pillar boxes have been dug out and painted. Somebody has had a birthday card on the day.
    fallen: A post bag has hung on the same hook for a month, and a wren has built in it.
  netters:
    name: the Netters' Company
    about: Old families who own the great nets, and so whatever the west lets go of. They think of luck as a thing that one inherits.
    risen: New net is going up along every ridge, and the netters' children have matching shoes.
    fallen: The nets hang in holes. A whole sofa went through last week, with everyone watching.
  haulers:
    name: the Haulers' Union
    about: They drag back west everything that sailed so gaily east. They vote on all things, with the rope still on their shoulders.
    risen: The gangs now stop at noon, for a quarter of an hour, and there is a bench.
    fallen: The gangs go by with their hands tied to the cable, so that they cannot talk.
  skippers:
    name: the Hard Shoulder Club
    about: The owners of the sail-carts. They are brave, generous and in debt, and few have all their original teeth.
    risen: There is sail from verge to verge, and the skippers have taken to wearing scarves.
    fallen: Carts lie on their sides along the motorway, and hens are being kept in them.
  fire_watch:
    name: the Fire Watch
    about: Wardens who may enter any home and smell anything in it. Everybody is grateful to them, and nobody asks them to supper.
    risen: There is a full bucket at every door, and a warden looking into it.
    fallen: The buckets have been taken for other uses. Somewhere, quite openly, somebody is making toast.
  trench_parishes:
    name: the Trench Parishes
    about: Farmers who live ten feet down, among their leeks. They feed the country, and have seldom seen it.
    risen: A new trench is being cut, wide enough for two to pass. The old people call it showing off.
    fallen: Sand lies level over the outer trenches. Here and there the tip of a beanpole shows.
tables:
  job_boards:
    - Wants are scratched on the east side of a dead bus, where the grit cannot rub them out. Three of them are fresh.
    - The carrier empties the bag, and pushes across everything that is addressed to Anyone Able.
    - People with troubles tie a rag to the common line and sit under it. You work your way along, reading hands.
    - At the Services, a cup turned upside down means that its owner is hiring. You buy the dreadful tea, and look about.
    - After the births and the grit warning, the morning kites spell out who needs help. You lie on your back and read.
    - Lees to the west write their needs on plastic lids and let them go. The netters keep a bucketful for people like you.
    - Grit has shut forty strangers in one culvert. By the second hour, word has been passed along of what you do, and requests are being passed back.
    - The doorkeeper takes your harness, looks at where it is worn, and says that there are some people you ought to meet.
