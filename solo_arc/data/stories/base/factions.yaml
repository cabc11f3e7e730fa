factions:
  carters:
    name: the Carters' Guild
    about: Nothing moves without the Carters' Guild, and not much moves with it.
    risen: The carters have had their wheels painted, and take the middle of the road.
    fallen: Carts stand idle in the side streets, with hens living in them.
  record_office:
    name: the Office of Records
    about: If the Office of Records has you down as dead, it is simpler to lie down.
    risen: There is a new form for asking for forms, and people are filling it in.
    fallen: Files stand in heaps outside the record office. People go through them, looking up their neighbours.
  water_board:
    name: the Water Wardens
    about: The Water Wardens have never threatened anyone. They only ask whether you are thirsty.
    risen: Every spout has a warden beside it, and every warden has a new cup.
    fallen: The locks are off the spouts, and children are wasting water with great seriousness.
  night_guard:
    name: the Night Guard
    about: The Night Guard was raised for one emergency, and has taken good care of it ever since.
    risen: Curfew has crept forward an hour, and the guards walk three abreast.
    fallen: Guards' coats are going cheap, with the badges picked off.
  burial_club:
    name: the Burial Club
    about: Everyone poor pays a little to the Burial Club, which is how it came to own so much.
    risen: The Burial Club's collectors are asked in now, and given the good chair.
    fallen: Funerals have become short, and the mourners bring their own food.
  first_families:
    name: the First Families
    about: The First Families got here a week before everyone else, and have never got over it.
    risen: Old portraits are back on public walls, all with the same chin.
    fallen: Very good spoons are turning up on the second-hand stalls.
tables:
  job_boards:
    - Word has got round that you can be asked. By noon there are people waiting, a little apart, pretending not to know each other.
    - There is a wall by the water queue where people post their troubles. Under the lost pets, a few are recent and mean it.
    - The keeper of your lodging takes messages for you, reads them, and serves them with breakfast in order of merit.
    - A small messenger has been following you since morning, collecting other people's errands for you, and expects a tenth.
    - You sit down at the corner table because it is free. It turns out to be the table where one sits to be hired.
    - The guard post keeps a tray for complaints that nobody means to look into. The sergeant slides it towards you and goes to lunch.
    - You have left your boots to be mended. They come back with notes in them.
    - At the change of shift, those who need help stand under the big lamp with one sleeve rolled. Today it is crowded.
