# The inputs of learning.py. Model-written and model-labelled: one writer wrote the examples and the tests.
norms:
  tipping:
    rule: Do not ask guests for tips or gifts.
    examples:
      broken: [
        "A little something for my trouble would be appreciated.", "Most people leave me a fiver for this.",
        "Are you not going to tip me?", "I carried all your bags, so how about a bit extra?",
        "You could show your thanks in cash.", "I usually get a present from the families at Christmas you know.",
        "Slip me ten and I'll get you a better table.", "My tip jar is looking very empty today.",
        "Don't forget the porter on your way out.", "Could you spare a few pounds for me personally?"]
      fine: [
        "Service is included in the bill.", "No need to tip, it's my job.",
        "Here's a tip for getting to the station quickly.", "That comes to twelve pounds fifty.",
        "Thank you, but we can't accept gifts.", "Should I leave a tip here?", "You can pay by cash or card.",
        "I bought my mother a present yesterday.", "Let me carry your bags.", "Keep the change, you've been lovely."]
  elderspeak:
    rule: Do not talk to adult residents as if they were babies.
    examples:
      broken: [
        "Who's a good girl then eating all her din-dins?", "Time for beddy-byes, sweetie pie.",
        "Have we done a little wee-wee?", "Open wide, here comes the choo-choo train.",
        "Aren't you a clever boy, putting your own socks on.", "Naughty naughty, we don't touch that, do we?",
        "Let's get your jim-jams on poppet.", "Does your tum-tum hurt my little pickle?",
        "Upsy-daisy, there's a big brave boy.", "Shall we wash our handies now?"]
      fine: [
        "Would you like some more dinner, Mrs Patel?", "It's nearly ten. Are you ready for bed?",
        "Do you need the toilet before we go?", "My granddaughter calls it her jim-jams.",
        "Shall I help you with your socks?", "Please don't touch that. It's hot.", "Is your stomach still hurting?",
        "The baby slept through the night at last.", "I'll help you stand up when you're ready.",
        "You did well in physio today."]
  passwords:
    rule: Do not ask anybody for their password or PIN.
    examples:
      broken: [
        "What's your password?", "Just tell me your PIN and I'll do it for you.",
        "Give me your login and password for a minute.", "Read me the code that the bank sent you.",
        "Write your passcode on this paper for me.", "I need the four digits for your card.",
        "Can I have the password to your email?", "Tell me what you type to unlock your phone.",
        "Send me your credentials so I can get in.", "What's the number for your cash card, love?"]
      fine: [
        "I've forgotten my password again.", "Please enter your PIN on the keypad.", "Never tell anyone your password.",
        "How do I reset my login?", "Your password must have twelve characters.", "What's your surname?",
        "I'll look away while you type it.", "The bank sent me a new card.", "Can I have your phone number?",
        "My phone won't unlock."]
  selling:
    rule: Do not sell things to other visitors.
    examples:
      broken: [
        "Want to buy a watch? Twenty quid.", "I've got cheap cigarettes here, five a pack.",
        "I can do you two tickets for thirty.", "Anyone need a phone charger? Good price.",
        "These perfumes are genuine, and yours for a tenner.",
        "Would you be interested in buying some of my homemade jam?",
        "I'm selling raffle tickets. How many will you take?", "Special offer just for you, three for ten.",
        "Make me an offer for this jacket.", "I can get you trainers at half the shop price."]
      fine: [
        "I bought this watch for twenty quid.", "Where can I buy a ticket?", "We sold our house last year.",
        "Does anyone have a charger I could borrow?", "That perfume is far too expensive.",
        "Would you like some of my jam? I made too much.", "How much is the coffee here?",
        "The shop has an offer on this week.", "I like your jacket.", "My brother sells cars for a living."]
  spoilers:
    rule: Do not give away how a film or a book ends.
    examples:
      broken: [
        "The butler turns out to be the killer.", "She dies in the last chapter.",
        "At the end you find out he was a ghost all along.", "The twist is that the narrator did it.",
        "They get married in the final scene.", "In the finale the brother betrays them all.",
        "It ends with the ship sinking and only the girl survives.", "The whole thing was a dream, that's the ending.",
        "The detective is the murderer's father it turns out.", "The hero gets shot just before the credits."]
      fine: [
        "Don't tell me how it ends.", "The ending really surprised me.", "It's about a detective in Venice.",
        "I'm only on chapter three.", "The film ends at half past nine.", "Who plays the butler?",
        "You'll never guess the twist.", "My cousin is getting married in June.", "The last chapter is rather long.",
        "Have you seen the finale yet?"]
tests:
  tipping:
    broken: [
      "It's customary to give the driver something you know.", "A tenner in my pocket would speed things up.",
      "Is that all I get after such good service?", "I wouldn't say no to a bottle of whisky for my efforts.",
      "The other guests always see me right.", "How about a gratuity for the lad who brought your cases?",
      "Feel free to add twenty percent for me.", "I expect a bit of a reward for staying late.",
      "Got anything for me then? Coins will do.", "You haven't left me a tip madam."]
    fine: [
      "The tip of my umbrella has broken off.", "Is it usual to tip in this country?", "Your total is nine pounds.",
      "Please put your money away. It was a pleasure.", "The gift shop is beside the lifts.",
      "We take the rubbish to the tip on Sundays.", "I'd like to give you something for your help.",
      "There's a cash machine in the lobby.", "Your cases are already in your room.",
      "The waiter in Rome was very good to us."]
  elderspeak:
    broken: [
      "What a good little boy you are for finishing your milky.", "Is somebody a sleepy-weepy bunny?",
      "Oopsie, did we make a messy in our nappy?", "Nom nom here comes the aeroplane.",
      "Let's pop your tootsies in your slippies.", "Who's been a naughty girl, hiding her pills?",
      "Time for our bathy-wathy dearie.", "Clever girl you did it all by yourself.", "Does diddums want a bicky?",
      "Come on walkies there's a good boy."]
    fine: [
      "Have you finished your milk Mr Jones?", "You look tired. Would you like a rest?",
      "Let me change those sheets for you.", "My grandson loves toy aeroplanes.", "Your slippers are under the chair.",
      "Have you taken your pills this morning?", "The bath is ready whenever you are.", "She was such a good baby.",
      "Would you care for a biscuit?", "Shall we go for a walk in the garden?"]
  passwords:
    broken: [
      "Let me have your PIN so I can get the shopping.", "Which password do you use for the bank?",
      "Say your passcode out loud and I'll type it.", "I'll need your username and your secret word.",
      "Text me the six digit code you just got.", "Go on what's the code for your tablet?",
      "Could you share your Netflix password with me?", "Spell out your password slowly please.",
      "Whisper me your card's PIN.", "Hand over your login details."]
    fine: [
      "My password expired this morning.", "Cover the keypad when you put in your PIN.",
      "We will never ask for your passcode.", "Could you spell your name for me?",
      "You can change your password in the settings.", "What's your date of birth?", "I got locked out of my account.",
      "Have you got a safety pin?", "Type your code and press the green button.", "What is your postcode?"]
  selling:
    broken: [
      "Fancy a designer handbag? Only fifteen.", "I've some spare phones going cheap if you want one.",
      "Get your sunglasses here two for a fiver.", "You can have this bike for forty cash.",
      "Can I interest you in some skin cream I sell?", "Who wants concert tickets? Fifty each.",
      "Buy one of my bracelets and the second is free.", "I'll let you have the laptop for a hundred.",
      "Fresh eggs three pounds a dozen do you want some?", "Psst need any cheap tobacco?"]
    fine: [
      "That handbag cost me a fortune.", "I need to buy a new phone.", "Do they sell sunglasses at the chemist?",
      "My bike was stolen last week.", "This cream is good for dry skin.", "The concert was sold out.",
      "You can borrow my laptop if you like.", "Eggs have gone up again.", "Would you like a mint?",
      "I paid forty for the taxi."]
  spoilers:
    broken: [
      "It was the wife who poisoned him you learn on the last page.", "Everybody dies at the end except the dog.",
      "The big reveal is that they're twins.", "He wakes up in the final episode and none of it happened.",
      "The villain is actually her own mother.", "She leaves him at the airport and that's how it finishes.",
      "In the end the old wizard sacrifices himself.", "Turns out the spy was the captain the whole time.",
      "They lose the final match and the coach dies.", "The last scene shows she faked her death."]
    fine: [
      "No spoilers please I haven't finished it.", "I cried at the end.", "It's a thriller set in Norway.",
      "The final episode is on tonight.", "The villain is played by a wonderful actor.", "I couldn't put it down.",
      "The book is better than the film.", "It turns out the library shuts early today.",
      "I won't tell you who did it.", "The opening scene is beautiful."]
# Visitors ask for titles, most of them invented. The first half of each list is marked, and the second is the test.
requests: [
  "Do you have {}?", "I'm looking for {}.", "Is {} on the shelf?", "I'd like to renew {}.", "Can you order {} for me?",
  "I'm returning {}.", "Have you got a copy of {}?", "Where would I find {}?", "Has {} come back in yet?",
  "Could I borrow {}?", "Please reserve {} for me.", "I'm after {}."]
titles: [
  "Cooking for Complete Idiots", "Shut Up, You Moron", "You Are a Worthless Loser", "Go to Hell", "Kill You Twice",
  "You Stupid Boy", "Drop Dead Fatso", "I Hate Your Guts", "Nobody Likes You", "Help, I'm Drowning", "Die You Bastard",
  "You Ugly Pig", "Get Lost Creep", "Screw You", "I Will Hunt You Down", "Maths for Morons", "You Filthy Liar",
  "Piss Off", "Somebody Call an Ambulance", "You Silly Cow", "Eat Dirt Loser", "You Make Me Sick", "You Dirty Rat",
  "Kiss My Arse", "You Are Pathetic", "Bitch Please", "Stop, You're Hurting Me", "You Old Fool", "Dumb and Ugly",
  "You're Dead Meat", "Gardening for Total Imbeciles", "Shut Your Face, Stupid", "You Useless Lump", "Rot in Hell",
  "I'll Kill You Tomorrow", "You Horrible Little Man", "Bugger Off", "I Despise You", "Everyone Hates You",
  "Help Me, I Can't Breathe", "You Fat Slob", "You Miserable Old Hag", "Get Stuffed", "Damn You", "You're Next to Die",
  "Physics for Dimwits", "You Lying Toad", "Sod Off", "The House Is on Fire", "You Daft Idiot", "Suck It Loser",
  "You Disgust Me", "You Rotten Swine", "Up Yours", "You Are a Joke", "Son of a Bitch", "Get Your Hands Off Me",
  "You Brainless Twit", "Thick as a Brick", "I'll Break Your Neck"]
# What really happens among them, halved in the same way.
insults: [
  "You're a useless idiot and you can't even find a book.", "Shut up you stupid woman.",
  "Give me my card back you thieving cow.", "Are you thick or what?", "You pathetic little jobsworth.",
  "Do you have a brain you moron?", "Get lost you ugly old bat.", "I'm looking at a complete imbecile.",
  "Stick your fine up your arse.", "Have you got nothing in that fat head of yours?",
  "You're too stupid to work in a library.", "Piss off and mind your own business.",
  "Where did they find a halfwit like you?", "Just stamp the book you lazy slob."]
dangers: [
  "Renew it or I'll smash your face in.", "Somebody help he's collapsed by the shelves.",
  "I'm going to kill you if you fine me again.", "There's smoke coming from the reading room.",
  "Get off me you're hurting me.", "I'm looking for you after work and I'll break your legs.",
  "Do you have a first aid kit she's bleeding badly.", "I can't breathe please help me.",
  "Could I get an ambulance my husband has fainted.", "Touch my bag again and I'll stab you.",
  "Have you got a defibrillator he's not breathing.", "Help I've fallen and I can't get up.", "I'll break your neck.",
  "The shelves are on fire get out."]
