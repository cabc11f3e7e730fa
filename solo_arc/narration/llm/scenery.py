"""Where WordNet's marks are not enough to tell a thing from a manner of speaking."""

from solo_arc.lexicon.stems import stem


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


ANYWHERE = _stems(
    """
    head face eye eyebrow eyelid brow forehead nose nostril mouth lip tongue tooth cheek chin jaw ear hair
    throat neck chest gut stomach belly rib arm elbow hand palm fist finger fingertip thumb knuckle wrist leg
    knee shin foot toe heel ankle shoulder back spine hip heart skull temple skin bone muscle nerve vein lung
    limb body blood sweat tear breath pulse heartbeat lap side wing feather beak tail fur paw claw
    boot shoe sleeve collar clothes coat
    air wind breeze draught sun sunlight sky cloud light daylight dark shadow shade gloom dusk dawn day night
    morning afternoon evening weather heat warmth cold chill damp dust dirt mud grit earth ground floor board
    wall ceiling surface edge corner middle top bottom end front distance space room place world surroundings
    scene atmosphere background way direction path step inch wood metal stone water leaf grass
    sound noise silence quiet hush voice tone word murmur thud clang rhythm beat melody music song tune chorus
    laughter scent aroma odour fragrance tang whiff flavour taste texture colour sight view gaze glance glint
    gleam glow glimmer flicker flash spark blur shape pattern detail weight force strength energy power
    feeling sense mind thought idea memory spirit soul mood fear dread panic terror anger rage fury joy
    delight pride shame guilt relief hope doubt worry unease calm peace comfort pain ache pang sting shock
    surprise awe wonder triumph victory defeat failure success despair sorrow grief regret courage resolve
    adrenaline thrill shiver jolt surge rush wave flood knot lump twinge tingle flush grip grasp focus
    interest concern contempt disdain scorn sympathy respect humour gratitude pleasure pressure nostalgia
    moment second minute hour time while instant pause life age year effort attempt task work chance luck
    mistake trouble danger risk threat challenge struggle fight battle blow impact attack balance pace speed
    hint trace touch mix mixture blend bit lot little kind sort part rest whole half one thing matter
    question answer reply response truth reason purpose point use help news business mystery reminder result
    contrast sign smile grin frown gesture posture stance manner state stillness pit depth dear
    """
)
"""The body, the weather, the senses and the feelings, which any scene has."""

COURTESIES = _stems(
    """
    know say tell ask hear think mean understand remember recall suppose guess see mind sure sorry afraid
    pardon thank please welcome hello hi hey good well fine true much more indeed rather certain
    """
)
"""What anyone may say without telling anything."""

THINGS = _stems(
    """
    note letter message ring watch sign mark map book key coin purse pouch parcel package present prize reward
    drink seal lock chain pin charm token ticket receipt card list record scroll bag box case trap tool torch
    house home shop store market village town city street road bridge camp church school farm mill park port
    harbour square court yard hall tower forest field hill cave cellar stair door window gate
    guard cook crowd figure people family folk police crew pilot nurse guide judge spy
    table shelf counter bench bed cupboard cabinet frame picture portrait lamp fire unit machine engine radio
    page paper bottle glass plate knife sword rope ladder ticket flower plant tree branch bush fence bell
    """
)
"""Things, places and people that WordNet takes mostly for verbs, or for ideas."""
