factions:
  riggers_local:
    name: Riggers' Local Eleven
    about: Riggers' Local Eleven has been on strike for forty years, directly above everybody, holding spanners.
    risen: Hoist ropes hang right down to the street, and people are sending up cake.
    fallen: Riggers are looking for ground work. You can tell them by the way they clip on to bus stops.
  the_departed:
    name: the Society of the Departed
    about: The Society of the Departed has six thousand members, all legally dead, and a waiting list.
    risen: Black armbands are in fashion, worn for oneself.
    fallen: The dead are being recognised in the street, and handed envelopes.
  body_corporate:
    name: the Body Corporate
    about: The Body Corporate holds the lease on one limb in three. It has never lost a show of hands.
    risen: At noon every leased arm in town gives a small wave. It is in the new terms.
    fallen: Its collectors go unheeded. People are three payments behind, and dancing.
  pump_parishes:
    name: the Pump Parishes
    about: The Pump Parishes keep the sea out of the low districts, and take up a collection at high tide.
    risen: The pumps have fresh marigolds on them, and there are rugs on ground floors.
    fallen: Everyone in the low streets has put the furniture on bricks.
  adjusters_benevolent:
    name: the Adjusters' Benevolent
    about: The Adjusters' Benevolent looks after the widows of loss adjusters, and can arrange for there to be more of other people's.
    risen: Grey vans park across two spaces, and stallholders bring lunch out to them.
    fallen: Adjusters go about in fours, with raincoats over the uniform.
  the_five_percent:
    name: the Five Per Cent
    about: The Five Per Cent means to overthrow the Mutuals, on a date to be chosen at random.
    risen: You can hear dice behind every shutter, like a second rain.
    fallen: People are walking to work by the shortest way.
tables:
  job_boards:
    - The noodle barge prints other people's emergencies on its napkins. You have been given rather a lot of napkins.
    - Your wristband warns you against several people by name, and gives their addresses. It is the best agent you have ever had.
    - Behind the Dice Market is a bingo cage full of rolled-up troubles. One credit a turn, and nobody can say that you were chosen.
    - The claims hall throws out its refusals at six. Those who still have some fight in them wait by the bins.
    - A bucket comes down from the Stalk on three kilometres of string. There are notes in it, and a cheese as a retainer.
    - The death notices are the one column that the Actuary skips. Read down the second letters and it is all situations vacant.
    - In the Faraday Baths, anyone with a job to offer wears the towel on the left shoulder. You have hardly got your feet wet.
    - The laundry's number four dryer has been out of order for years. You put your head in, and read what is taped to the drum.
