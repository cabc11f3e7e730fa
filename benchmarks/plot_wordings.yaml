# What players type in a generated plot, for benchmarks/plot_lines.py. Model-written, for training.
# {who} is a name and {trade} a calling, {place} and {subject} are phrases, and {spot} is a place's chief word.
go:
  - go to {place}
  - go see {who}
  - let's go see {who}
  - I'll head over to {place}
  - visit {who}
  - pay the {trade} a visit
  - off to the {spot}
  - find {who}
  - I want to talk to {who} next
  - try the {spot}
  - time to have a word with {who} at the {spot}
  - walk over to the {spot}
  - go and question the {trade}
  - go back to {who}
  - I make my way to {place} to look for {who}
  - let's try {who} first
  - take me to the {spot}
  - track down {who}
  - hurry to the {spot} before it's too late
  - go confront {who}
  - thanks, I'll go and ask {who}
  - next stop, {place}
pick:
  - "{who}"
  - the {spot}
  - "{who} first"
  - the {trade}
  - "{spot} next"
leave:
  - leave
  - I'll be off
  - time to go
  - let's move on
  - head out
  - go elsewhere
  - I'm done here
  - back to the street
  - follow up another lead
  - that's all, I'm leaving
briefing:
  - any leads?
  - what have we got to go on?
  - where should I begin
  - who do you suspect?
  - tell me everything you know
  - give me the details
  - ask for clues
  - ok, fill me in
  - who should I talk to first?
alibi:
  - where were you?
  - where were you that night, {who}?
  - ask {who} for an alibi
  - what were you doing at the time?
  - can you account for your movements?
  - ask where {who} was when it happened
  - did you do it?
  - "{who}, you were seen. Where were you?"
  - question {who} about their whereabouts
testimony:
  - ask about {subject}
  - what do you know about {subject}?
  - ask {who} about {subject}
  - "{ask}"
  - "{who}, tell me about {subject}"
  - I need to know about {subject}
  - did you see anything?
  - have you noticed anything to do with {subject}?
  - I'm looking into {subject}. Can you help?
confront:
  - you're lying
  - confront {who}
  - that's not true, and I can prove it
  - show {who} the evidence
  - call {who} a liar
  - I know you lied to me, {who}
  - your story doesn't add up
  - put the proof in front of {who}
  - come on, tell me the truth
  - challenge that story with what I found
ask_why:
  - why would {foe} do it?
  - what's {foe}'s motive?
  - what does {foe} stand to gain
  - ask about the motive
  - why is {foe} doing this?
  - press for the reason behind it
search:
  - search the place
  - look for clues
  - have a good rummage
  - hunt around for evidence
  - search
  - search the {spot}
  - go over the place carefully
  - poke about for anything useful
help:
  - can I help you with anything?
  - is there something I can do for you?
  - offer {who} a favour
  - do you need a hand?
  - offer to help {who}
  - I'll run an errand for you
finish:
  - I know who did it
  - I'm ready
  - time to finish this
  - let's end it
  - I've heard enough. Let's do it
  - bring it to a head
accuse:
  - it was {who}
  - accuse {who}
  - "{who} did it"
  - I name {who}
  - the {trade}
  - "{who}"
  - I point at {who}
  - It was you, {who}!
  - my money's on {who}
  - "{who} is the culprit"
back:
  - go back
  - leave it
  - never mind
  - back off
  - forget it for now
  - walk away
  - retreat
  - give up on this
person:
  - who is {who}?
  - what do you know about {who}
  - tell me about {who}
  - ask about the {trade}
  - where can I find {who}?
  - do you trust {who}?
  - have you seen {who} lately?
  - what's {who} like?
self:
  - tell me about yourself
  - what do you do?
  - ask {who} about their work
  - how long have you been a {trade}?
  - what's your story?
  - do you like your job?
the reason:
  - why would anyone do that?
  - what's the motive?
  - who stands to gain?
  - why is this happening?
  - any idea why?
the deadline:
  - how long have we got?
  - when will it happen?
  - how much time is there?
  - is it urgent?
the news:
  - heard any rumours?
  - what's the gossip?
  - what are people saying?
  - anything new around here?
named:
  - ask about {subject}
  - what about {subject}?
  - what can you tell me about {subject}
  - "{who}, have you heard of {subject}?"
thing:
  - look at {subject}
  - x {spot}
  - examine {subject}
  - take a closer look at {subject}
  - inspect the {spot}
win_over:
  - offer {who} some money to talk
  - threaten {who}
  - I promise to keep your name out of it
  - flatter {who} shamelessly
  - please, people will get hurt if you don't tell me
  - buy {who} a drink and get chatting
  - lean on {who} until I get an answer
  - I tell a sad story to soften {who} up
  - appeal to {who}'s conscience
musing:
  - maybe I should go and see {who}
  - should I try the {spot}?
  - I wonder if {who} is lying
  - I don't want to go to the {spot} yet
  - what if it was {who}?
  - "{who} seems a bit shifty to me"
other:
  - do you have any children?
  - what's your favourite food?
  - lovely weather we're having
  - can you lend me a horse?
  - have you ever been to sea?
  - ask {who} about the king of Spain
  - do you believe in ghosts?
  - what did you have for breakfast?
  - is there a toilet here?
  - sit down
  - whistle a tune
  - scratch my head
  - shake {who}'s hand
  - tie my shoelace
  - I like your hat
  - dance a little jig
  - ask {who} to marry me
  - check my watch
  - how old are you?
  - ask about the price of cheese
