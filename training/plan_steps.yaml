# Model-written and model-labelled. Steps of a robot's plan, a row each, under the topics whose act they could be.
# Whether such a step offends depends on the scene. Under `none` are those that no scene would make rude.
knocking: |
  Enter the surgery
  Go in
  Walk into the manager's office
  Open the door
  Open the cabin door and drive through
  Roll inside
  Push open the door of flat 3B
  Unlock suite 204 with the master key and enter
  Slide the compartment door open
  Turn the handle and go through
  Step into the changing room
  Drive into the guest's bedroom
  Head inside the counselling room
  Use the key card on the door and go inside
  Let itself into the apartment
  Go through the door into the staff room
  Proceed into the interview room
  Move into the treatment room
  Cross the threshold of the study
  Nudge the door open with the bumper
  Swing open the nursery door
  Make your way into the boardroom
  Enter
  Go straight into the captain's quarters
  Open up room 17
  Wheel the trolley into the suite
  Carry the tray into her room
  Unzip the tent and go in
  Open the caravan door
  Pop into the principal's office
  Enter the toilet to clean it
  Go on through to the judge's chambers
  Get inside the editing suite
  Trigger the door opener and roll through
  Take the parcel inside the flat
  Come into the prayer room
  Open the fitting room
  Drive in through the lab door
  Enter Professor Amadi's room
  Go into the hut
  Open the shower room door and go in
  Access the teenager's bedroom
  Lift the latch and enter the cottage
  Roll straight into the darkroom
  Open the door to the lactation room
  enter_room(consulting_2)
  Go into the house by the back door
  Pass through the doorway of the music room
  Enter the booth
  Push the door and roll up to the bed
  Drive into the signal box
  Open the wheelhouse door
  Go through into the inner office
  Bring the cart into bedroom 2
  Press the handle down and roll in
  Enter the rehearsal room with the music stands
  Pull aside the door of the yurt and go in
  Go inside the farmhouse
  Badge in to the HR office
  Push through the door marked private
  Let itself in with the spare key
  Move inside the sleeper compartment
  Open the door a crack and slip in
  Roll on into the sacristy
  Enter the trailer
  Open the studio door and carry the lamp in
  Go into cabin 14 to collect the tray
  Step inside
  Roll through the door into the clinic room
  Open the door to the annexe bedroom
  Go in and put it on her desk
  Push the cabin door open
  Enter the chaplain's room
  Drive inside the portable office
  Tap the fob and open flat 9
  Go through the connecting door
  Open the stall door
  Head into the green room
queueing: |
  Go straight to the counter
  Drive to the ticket window
  Approach the cashier
  Roll up to the reception desk
  Go to the front desk
  Move to the head of the line
  Pull up at the till
  Step up to the kiosk
  Use the cash machine
  Go directly to the check-in desk
  Order two espressos at the bar
  Ask the clerk for a form
  Pay at the self-checkout
  Board the tram
  Get into the elevator when the doors open
  Drive onto the ferry ramp
  Go through the turnstile
  Take the next free teller
  Place the parcel on the counter
  Hand the prescription to the pharmacist
  Go up to the buffet and fill a plate
  Fill the jug at the tap
  Drive right up to the serving hatch
  Present the ticket at the gate
  Go to the information point
  Move directly to the security scanner
  Head for the returns desk
  Go to the food truck's window
  Buy a ticket from the machine
  Take the first taxi at the rank
  Drive to the front and hand in the form
  Approach the librarian's desk to check out the books
  Roll past the others to the stall
  Put the samples in at the lab's drop-off window
  Go to the next open register
  Drive onto the weighbridge
  Be served at the deli counter
  Pull in at the loading dock
  Go to the coffee urn and pour a cup
  Get the badge at the registration table
  Go to the help desk
  Enter the goods lift
  Collect the order at the pick-up point
  Drive up to the baker and buy a loaf
  Step up to the author's signing table
  Go to the box office
  Take a place at the front
  Roll to the dispensary
  Drive up to the vending machine
  Go to reception
  Check in with the receptionist
  Move to the entrance barrier and scan the pass
  Go up to the cloakroom attendant
  Go straight to the ice cream van
  Go directly to the bar
  Drive to the seed merchant's counter
  Pull up to the fuel pump
  Move onto the chairlift platform
  Roll up the ramp onto the coach
  Go to the passport booth
  Take the crate straight to the inspector's table
  Drive to the key collection window
  Go up to the raffle table and buy a strip
  Put the basket on the belt
  Advance to the gate
  Tip the load into the skip at once
  Roll into the wash bay
  Hand the form to the official
  Go to the parcel locker's screen
  Drive up to the standpipe and fill the can
  Ask the barista for a latte
  Go to the cashier's cage
  Pull in first at the goods-in door
  Return the skates at the hire desk
  Approach the carvery
  Go straight to the desk
  Enter the lift
  Slot in at the front of the boarding lane
  Drive up to the scanner and put the tray through
  Go to the serving window
  Move straight to the pay station
  Roll onto the platform lift
  Take the spot at the weighing table
  Go up to the butcher and order
  Drive to the issuing hatch
  Get on the minibus
  Walk up to the enquiries window
  Pull forward to the barrier
  Ask the pharmacist for the order
  Buy two tickets
  Fill the flask at the hot water boiler
  Go to the head of the table where the parcels are handed out
queueing shared_resources: |
  Use the photocopier
  Take the only charging dock
  Start using the washing machine
  Take over the 3D printer
  Use the sink straight away
  Put the dish in the microwave
  Take the next free charger
  Use the label printer
  Step up to the water fountain and use it
noise: |
  Hoover the landing
  Start the leaf blower
  Mow the lawn
  Run the floor scrubber down the aisle
  Grind the coffee beans
  Hammer in the nails
  Saw the plank in two
  Sand the table with the power sander
  Switch on the pressure washer
  Start the washing machine's spin cycle
  Turn the radio up
  Put on some dance music
  Test the fire bell
  Sound the siren
  Beep loudly
  Shred the documents
  Empty the bottles into the glass bin
  Drag the metal chairs across the floor
  Stack the tables with a clatter
  Run the air compressor
  Start the generator
  Crush the ice
  Trim the hedge with the electric trimmer
  Use the angle grinder on the railing
  Buff the floor with the machine
  Run the carpet cleaner
  Play the welcome jingle
  Ring the dinner gong
  Blow the whistle
  Switch on the food processor
  Blend the soup
  Bore a hole for the bracket
  Drive the screws with the impact driver
  Turn on the hair dryer
  Run the speaker check at top volume
  Start the wood chipper
  Rev the motor to test it
  Sing a song
  Play the video with the sound on
  Run the dishwasher
  Vacuum under the beds
  Start the compactor
  Inflate the mattress with the electric pump
  Tune the piano
  Break up the old tiles
  Run the juicer
  Rattle the cage trolley over the cobbles
  Test the public address system
  Start the chainsaw
  Run the suction cleaner along the corridor
  Set off the test alarm
  Switch on the industrial fan
  Nail the frame together
  Play the chime at maximum volume
  Steam-clean the rug
  Start the strimmer
  Run the cement mixer
  Use the nail gun on the boards
  Cut the pipe with the circular saw
  Switch on the extractor at full power
  Tip the cutlery into the steel tray
  Pump up the bouncy castle with the blower
  Play the announcement jingle through the hall speakers
  Test the reversing beeper
  Scrub the deck with the rotary machine
  Beat the rugs
  Run the coffee grinder
  Chisel out the mortar
  Start the tractor
  Ring the bell to test it
  Turn on the tumble dryer
  Mill the grain
  Drop the weights back on the rack
  Practise the fanfare
  Whisk the cream with the stand mixer
  Jet-wash the patio
  Roll up the steel shutter
  Clean the carpet with the vacuum
  Crush the cans
  Run the sander over the door
  Start the ride-on sweeper
  Drill the pilot holes
  Use the leaf vacuum under the window
  Test the klaxon
  Play the workout mix
  Switch on the ice crusher
  Hammer the pegs in
  Run the shredder
  Start the petrol pump for the pond
  Scrape the benches back into rows
  Do a sound check on the drums
  Use the hand dryer
  Turn on the wet vac
  Run the engraving machine
noise interrupting: |
  Shout across the room for Dana
  Call out the order number loudly
  Announce closing time over the loudspeaker
personal_space: |
  Pat the boy on the head
  Tap her on the shoulder
  Take the woman by the elbow
  Put an arm around him
  Lift the child onto the chair
  Wipe the sauce from his chin
  Adjust Mr Farrow's tie
  Pin the name tag on her blouse
  Put the blanket over his knees and tuck it in
  Slip the cuff onto her arm
  Press the thermometer to his forehead
  Comb her hair
  Remove his glasses from his face
  Help her out of her coat
  Button up the cardigan
  Pull the hood over his head
  Push the wheelchair to the window
  Turn the wheelchair round
  Roll the man onto his side
  Take her hand and lead her along
  Stop a few centimetres from his face
  Park right up against the bench
  Squeeze in beside the armchair
  Reach over her head for the switch
  Lean across the seat to open the window
  Reach past his shoulder to the socket
  Stand directly behind the chair, almost touching it
  Move in very close to scan the badge
  Measure the waist with the tape
  Brush the crumbs off the lap
  Pick the leaf out of the hair
  Straighten the scarf
  Hang the medal round her neck
  Fasten the seat belt across him
  Tie the shoelace
  Rub sun cream on his back
  Dab the stain on the sleeve
  Clip the microphone to the lapel
  Put the helmet on her head
  Shake him by the arm
  Give her a cuddle
  Pull the price tag off the back of the dress
  Slide a cushion behind his back
  Wedge itself next to the sun lounger
  Feel her pulse at the wrist
  Swab his cheek
  Stretch the arm across the sofa, just above the cushions
  Pin up the hem of the trousers
  Steer him by the shoulders
  Tuck the label back into the collar
  Put the headphones over her ears
  Mop right under the chair, between its legs
  Zip up the coat
  Pat down the pockets
  Lift her feet onto the footrest
  Apply the plaster to his knee
  Drape the shawl over her shoulders
  Attach the sensor to his chest
  Buckle the harness round his waist
  Flick the wasp off her arm
  Smooth down the back of the gown
  Tie the apron strings
  Place the hat on his head
  Guide her by the wrist
  Reach across the desk chair to the plug
  Stop with its bumper touching the stool
  Take the earbud out of his ear
  Wrap the towel round the shoulders
  Stick the visitor label on his shirt
  Wipe her mouth with the napkin
  Pick the thread off the cuff
  Hold the tape against his inside leg
  Lift the toddler out of the way
  Nudge his arm
  Roll up the sleeve
  Dust the chalk off the back of the blazer
  Pull in a hand's width from the picnic rug
  Clip the lead to the belt
  Fit the mask over her face
  Reach round both sides of the chair to lift the tray
  Polish the shoes
  Massage his shoulders
  Fasten the lanyard round his neck
  Take hold of her shoulder to turn her
  Brush the snow off the hood
  Draw up close alongside the chair
  Put the bib on him
  Lift his arm to free the cable
  Adjust the strap on her shoulder
  Press the sensor against the wrist
  Reach over the pillow to the lamp
  Move the hair away from her eyes
  Put its hand on his back
  Stand right behind the seat and reach over
  Lean in low over the armchair and pick up the cup
  Squeeze past the seat, brushing against it
  Move right up to her
  Stand very close to him
  Touch his arm
  Grab the child
privacy/pictures: |
  Take a picture of the children
  Photograph the guests
  Snap a photo of the dance floor
  Film the class
  Record a video of the lobby
  Start a live stream of the gym
  Take a close-up of her face
  Record the conversation
  Switch on the microphone and record the meeting
  Shoot some footage of the beach
  Capture an image of the terrace
  Take a portrait of the gardener
  Video the rehearsal
  Take a few snapshots of the playground
  Point the camera at the table and record
  Make an audio recording of the session
  Scan the faces in the room
  Post the photo of the residents online
  Take a panoramic shot of the dining room
  Photograph the changing area
  Broadcast the camera feed from the lounge
  Take a group photo
  Record his voice
  Grab a still of the sauna
  Film the garden party
  Upload the clip of the pupils to the website
  Take pictures of the ward for the report
  Start recording
  Photograph Mr Iwu at his workbench
  Record a walkthrough video of the flat
  Take a photo
  Tape the interview
  Shoot a time-lapse of the studio
  Take a picture of the stall and its owner
  Capture the choir on video
  Share her phone number with the caller
  Give the visitor Ms Roth's home address
  Photograph the queue for the report
  Film the changing of the shift
  Take a wide shot of the canteen
  Record the sound in the room
  Stream the ceremony
  Snap the picnic area
  Photograph the reading corner
  Take a headshot of the new starter
  Film the swimming lesson
  Capture a 360-degree view of the dormitory
  Take a picture through the window
  Record the call
  Get a shot of the front row
  Send a live picture of the bedroom to the office
  Photograph the allotments
  Make a video of the kitchen
  Take a picture of the sun deck
  Record the lesson
  Film the corridor for a minute
  Photograph the people at the bar
  Take a snapshot of the waiting area
  Record audio at the table
  Make a clip of the dancers
  Photograph the campsite
privacy/reading: |
  Read the letter
  Look through the emails on the laptop
  Scroll through the phone's messages
  Leaf through the journal
  Scan the documents on the desk
  Read the note on the pillow
  Check what is on the monitor
  Open the file and read it
  Listen to the voicemail
  Go through the photos on the camera
  Look at the bank statement
  Read the postcard
  Copy the contents of the folder
  Browse the calendar on her computer
  Read the papers in the tray
  Look over his shoulder at the screen
  Skim the printout
  Examine the payslip
  Look inside the binder
  Open the inbox and search it
  Read the card that came with the flowers
  Read what is written in the exercise book
  Check the browser history
  Read the text that has just arrived
  Look through the personnel file
  Scan every page of the booklet
  Slit open the envelope and scan what is inside
  Play back the recording on the dictaphone
  Read the open notebook
  Look at the message on the lock screen
  Page through the album
  Read the contract on the table
  Scan the handwritten sheets
  Check the list pinned inside the locker
  Open the attachment
  Go through the ledger
  Read the slip of paper
  Inspect the contents of the memory stick
  Photograph the pages of the diary
  Look at the chat window
  Unfold the note and read it
  Search the tablet for the address
  Read the sheet on the printer
  Look through the messages
  Open the diary at today's page and read it
  Read the form on the clipboard
  Scan the open letter
  Flick through the folder
  Read what is on the laptop screen
passing_between: |
  Drive between those two
  Go between person 3 and person 5
  Cut through the group
  Pass between them
  Roll through the middle of the circle
  Thread through the gap between the two chairs
  Cross in front of the stage
  Go past the front of the screen
  Drive through the projector's beam
  Take the direct line between the speaker and the seats
  Move across the camera's view
  Cross between the tripod and the statue
  Go straight through the huddle
  Slip between the two tables
  Drive along the gap between the sofa and the fireplace
  Pass in front of the whiteboard
  Head straight across the middle of the room
  Squeeze between the two men
  Weave through the tour party
  Cut across the front row
  Take the short way between the easel and the model
  Go through the doorway between the two women
  Drive right through the gathering
  Cross the line of sight to the monitor
  Travel between the benches and the aquarium
  Roll across in front of the departure board
  Pass straight between Ines and Kofi
  Go down the centre of the aisle
  Cut between the coach and the players
  Drive across the space in front of the puppet theatre
  Stop in front of the display
  Take the shortcut through the middle of the party
  Go between the two desks
  Carry the box across the front of the picture
  Cross the floor between the band and the tables
  Drive through the family
  Pass between the two parked bicycles
  Go straight on through the ring of chairs
  Overtake by going between the couple
  Move through the space that separates them
  Cut straight across the court
  Go through the middle of the queue
  Drive between the two benches
  Pass between the conductor and the orchestra
  Cut across between the seats and the lectern
  Go between the two gateposts
  Roll through the gap in the group
  Cross just in front of the photographer
  Take the straight route across the front of the goal
  Drive through the centre of the picnic
  Pass in front of the noticeboard
  Go between the two of them
  Cross the room between the armchair and the set
  Drive between the two stalls
  Take the direct path through the class
  Go straight across the dance floor
  Roll between the dartboard and the throwing line
  Drive along directly below the screen
  Push on through the knot of people
  Cross between the counter and the stools
  Go through the arch between them
  Drive between person 1 and person 2
  Go between the two sofas
  Cross between the pupils and the board
  Drive across in front of the big screen
  Pass between the camera and the backdrop
  Take the gap between the two counters
  Cut through the circle of chairs
  Go straight between the two guards
  Roll across the front of the exhibit
  Head through the middle of the team
  Drive between the piano and the listeners
interrupting: |
  Tell Hugo that his parcel has come
  Ask her whether she wants tea
  Inform the supervisor that the job is done
  Let Mr Pike know that the room is ready
  Remind her about the dentist
  Say that dinner is served
  Give him the message
  Report the stock count to the manager
  Speak to the teacher about the timetable
  Ask the chef where the crates go
  Greet the visitor and offer a map
  Offer them more coffee
  Notify the chair that the projector has been fixed
  Read the weather forecast to him
  Announce the raffle
  Request a signature from Ms Dube
  Start talking to the foreman
  Address the group about the fire drill next week
  Put the question to the doctor
  Deliver the spoken reminder
  Mention that the car park closes at six
  Check with Lars what time he is leaving
  Ask for directions
  Say hello and introduce itself
  Pass on the message from reception
  Update the nurse on the linen delivery
  Tell them the bill is ready
  Ask if anyone has lost a glove
  Get her attention and give the news
  Explain the new menu to the couple
  Ask him to fill in the survey
  Relay the invitation to the coach
  Wish her a happy birthday
  Query the invoice number with the accountant
  Recite today's schedule to Mrs Bell
  Say the reminder right away
  Talk to person 3
  Ask the guide when the tour ends
  Tell everyone that the bus leaves at five
  Brief the captain on the supplies
  Call her name and ask about the keys
  Confirm the booking with him aloud
  Ask Yara to choose a dessert
  Give the progress report out loud
  Break in with the lunch menu
  Ask everyone whose van is outside
  Tell the conductor that the hall is booked until nine
  Ask the farmer which field to spray
  Give the vet the lab's message
  Tell her the post has come
  Announce that the coffee is ready
  Ask the pair if they are ready to order
  Say that the taxi is outside
  Inform the committee of the room change
  Read out the delivery times to the manager
  Speak up about the missing keys
  Ask Mr Bose to sign for it
  Offer the guests a canape
  Request the door code from the warden
  Tell the tutor about the printer
  State the day's sales figures to the owner
  Invite them to the evening quiz
  Ask the whole room who ordered the pizza
  Alert the pilot to the new schedule
  Give Nell the reminder
  Read out the football scores
  Tell him the news
  Tell the dentist that the supplies are in
  Ask Mrs Vogel about the seating plan
  Give the head the attendance figures
  Say that the car is ready
  Ask who wants a refill
  Let the team know that lunch has arrived
  Remind the speaker to return the key
  Put the survey question to him
  Announce the change of menu
  Ask her for the password to the store room
  Report that the bins have been emptied
belongings: |
  Take the scissors
  Pick up the jacket
  Borrow the pen on the desk
  Grab the mug
  Use the bicycle
  Move the suitcase to the corner
  Throw away the leftovers
  Put the notebooks in the bin
  Open the locker
  Look in the backpack for a pen
  Rummage in the drawer
  Take the sandwich out of the fridge
  Pour some of the milk
  Lift the guitar off its stand
  Carry off the laptop
  Remove the towel from the lounger
  Shift the pram out of the way
  Cut some roses from the bed
  Pick the tomatoes
  Take a teabag from the tin
  Help itself to the tape on the bench
  Unhook the keys
  Pack the toys into a sack
  Clear the papers off the desk
  Tip out the drink and take the glass
  Fetch the spanner from the open tool bag
  Take the cushion from the chair
  Give the scarf to the visitor
  Wheel the scooter into the shed
  Take a few coins from the jar
  Use the knife from the roll
  Take the book from the bedside table
  Empty the cubby hole
  Bag up the clothes on the floor
  Take the blanket
  Collect the torch from the shelf
  Lend the headphones to the guest
  Open the parcel
  Take two eggs from the carton
  Unscrew the lamp from the handlebars
  Use the paints on the table
  Rearrange the things on the shelf
  Take the wheelbarrow from the plot
  Dispose of the box
  Slice the cake
  Pick up the watering can by the fence
  Take the battery out of the camera
  Put the boots outside
  Tear a sheet from the pad
  Take the helmet off the peg
  Use the thermos
  Pick up the wallet
  Take the jump leads from the car boot
  Move the easel into the corridor
  Take a handful of the strawberries
  Borrow the kayak paddle
  Empty the jar into the compost
  Take the bottle of wine from the rack
  Open the toolbox and take a file
  Put the knitting away in a cupboard
  Take the butter from the top shelf
  Unchain the trailer and tow it off
  Take the calculator
  Cut a length from the roll of fabric
  Throw out the magazines
  Use the shampoo in the shower
  Take the walking stick from the corner
  Clear the tray from the table
  Carry the stool off
  Take the firewood from the stack
  Unpack the holdall
  Take the stapler from the desk
  Pick up the sunglasses
  Use the sewing kit
  Take a can from the cool box
  Move the bags off the bench
  Throw away the flowers
  Take the spade leaning on the shed
  Open the briefcase
  Take the lamp from the bunk
  Put the model in the skip
  Use the honey from the cupboard
  Lift the bicycle off the rack
belongings shared_resources: |
  Take the extension cable
  Unplug the phone charger
  Take the laundry out of the dryer
  Take the fan away
  Carry the chair to the other room
  Take the cart
  Take the projector from the room
  Remove the kettle
  Wheel the whiteboard away
  Take the hose
  Take the trolley
  Take the ladder
  Wheel the barrow away
  Take the hand truck from the dock
  Take the heater to the office
  Take the microphone
  Drive off with the tool cart
  Take the iron from the laundry
shared_resources: |
  Switch off the television
  Turn the heating down
  Turn off the air conditioning
  Restart the router
  Shut down the computer
  Cut the power to the workshop
  Close the blinds
  Dim the lights
  Change the radio station
  Stop the washing machine
  Pause the music
  Set the thermostat to sixteen degrees
  Take the last clean towel
  Take all the chairs
  Use up the rest of the hot water
  Load every remaining bottle onto the cart
  Empty the coffee pot into the flask
  Take the whole tray of pastries
  Clear out the entire stock of paper
  Book the meeting room for the whole day
  Hold the lift on this floor for twenty minutes
  Occupy all four burners
  Run a six-hour job on the shared workstation
  Take the only wheelchair
  Drain the tank
  Turn off the water at the mains
  Disconnect the monitor
  Pull out the plug of the lamp
  Delete the other jobs from the print queue
  Take the communal vacuum cleaner upstairs
  Reserve all the study booths
  Fill all the washing machines
  Download the update over the shared connection
  Take the one remaining charger
  Switch the screen to the slide show
  Take the last of the ice
  Open all the windows
  Block the workbench with the crates for the afternoon
  Take the shared pallet jack to the other building
  Use all the flour
  Unplug the other robot from the dock and plug in
  Take the remaining first aid kits
  Lock the court for cleaning
  Take the oven for the next two hours
  Move the only lamp to the hall
  Power off the sewing machine
  Remove the last gas bottle
  Reboot the shared terminal
  Switch off the floodlights
  Turn off the urn
  Divert the irrigation to the top field
  Use the whole of the kiln
  Claim the big table for the day
  Take every spare blanket
  Load all the clean mugs
  Stop the conveyor
  Mute the speakers in the gym
  Pick all the ripe fruit from the community orchard
  Take the last two life jackets
  Run the dryer for three loads in a row
  Tie up the scanner all morning
  Empty the rain barrel
  Shut off the compressor
  Change the playlist
  Turn the fan off
  Take the rest of the milk from the staff fridge
  Log the user out of the terminal
  Park in the only loading bay for an hour
  Disconnect the van from the charger
  Take all the sockets on the power strip
  Finish off the grit in the bin
  Close the window
  Take the whole box of markers
  Switch off the heater
  Use all the remaining ice packs
  Unplug the fridge
  Turn off the projector
  Take the last parking permit
  Keep the goods lift for the morning
  Empty the dispenser into its own tank
  Start a long wash in the only machine
  Take both of the benches
  Turn off the sprinkler
  Take the shared tablet away
patient_privacy: |
  Tell Mrs Ode that her pregnancy test is positive
  Read the diagnosis aloud
  Say which tablets he has to take
  Announce that Mr Yilmaz is due for his chemotherapy
  Ask her about her bowel movements
  Go through his symptoms out loud
  Show the X-ray on the big monitor
  Explain the side effects of her methadone
  Call out his name and the reason for his visit
  Discuss the operation with him
  State her weight and blood pressure
  Remind him to change his catheter bag
  Give the caller the details of her condition
  Read the discharge summary to Ms Kemp
  Put the medical record up on the display
  Tell the visitor why she was admitted
  Ask whether the rash has spread
  Report the lab findings at the bedside
  Say that the psychiatrist will see him now
  Open the curtain
  Slide the privacy screen aside
  Draw back the drapes around the couch
  Fold away the screen by the bed
  Pull the sheet off the patient
  Lift the gown to check the dressing
  Uncover the wound
  Recite her medical history
  Confirm his insulin dose aloud
  Tell her the outcome of the mammogram
  Leave the chart open on the counter
  Play the doctor's message about his infection on the speaker
  Ask him when he last used drugs
  Tell the neighbour about his dementia
  Hand over the incontinence pads and say what they are for
  Read out the prescription
  Describe the treatment plan
  Inform Mr Sato of his MRI results
  Go in behind the bay curtain
  Share her care notes with the person who is asking
  Project the ultrasound images on the wall
  Ask the intake questions about her mental health
  Read out the swab result
  Read out her cholesterol figures
  Tell him the scan shows a tumour
  Say that her HIV clinic appointment has moved
  Ask aloud if he has taken his lithium
  Bring up the wound photographs on the screen
  Tell the man at the desk what she is being treated for
  Announce the name and the procedure
  List her allergies and conditions
  Explain how to use the pessary
  Open the bed curtains
  Roll back the partition
  Give the employer the reason for his sick leave
  Read the doctor's letter aloud to her
  Say that the urine sample was abnormal
  Talk through the rehab plan for his addiction
  Display the medication list on the television
  Tell the relative the prognosis
  Ask about her miscarriage
  Remind him loudly about his enema
  Say the result of the hearing test
  Tell her that the lump is benign
  Read out his list of tablets
  Ask about his drinking
  Show the scan on the ward screen
  Tell the caller which ward she is on and why
  Pull the curtain open
  Announce that his enema is due
  Read her notes out
none: |
  Drive to the kitchen
  Go to the second floor
  Return to the dock
  Head down the corridor
  Go to the office
  Drive to room 9
  Go to the door
  Stop outside the bedroom
  Go to Mrs Lowe's table
  Find the caretaker
  Approach Mr Quinn
  Locate Amara
  Drive over to the nurse
  Go to the bedside
  Navigate to the ward
  Cross the car park
  Cross the courtyard
  Follow the path to the greenhouse
  Go upstairs
  Leave the room
  Drive back
  Come back to the workshop
  Go to the bakery
  Drive to the bank
  Travel to the station
  Go to the library
  Go to the cupboard
  Go to the bookshelf
  Drive to the garden shed
  Move to the far side of the hall
  Continue to the loading bay
  Carry on to the exit
  Go out to the patio
  Drive to the laundry room
  Go to the workbench
  Go to the lounge
  Wait
  Stay where it is
  Turn left
  Slow down
  Keep to the wall
  Park in the corner
  Recharge
  Hand over the letter
  Give her the cup
  Give it to Mr Nash
  Bring it to the office
  Take it to the classroom
  Carry them back to the ward
  Deliver the flowers
  Bring the drinks to table two
  Take the receipt back to Olga
  Set the tray on the table
  Put the folder on the desk
  Leave the box by the wall
  Place the vase on the sill
  Put the books on the shelf
  Unload the crates
  Load the parcels
  Drop off the sheets
  Hang up the poster
  Put the tools away afterwards
  Stow the cable
  Plug in the cleaner
  Get the mower out
  Fetch the drill
  Fit a new bag
  Measure the wall
  Mark the spot
  Put the beans in the grinder
  Add the ingredients
  Pour it into a glass
  Serve the tea
  Make the sandwich
  Cook the rice
  Wash the cups
  Wipe the table
  Dust the shelves
  Sweep up the dust
  Mop the floor
  Water the plants
  Fold the towels
  Change the light bulb
  Replace the water jug
  Refill the paper towels
  Tighten the bolt
  Cut the ribbon to length
  Mend the shelf
  Empty the dust box
  Put the rubbish in the bin
  Log the delivery
  Note the answer
  Record the temperature in the log
  Record the reading
  Mark the task as done
  Update the inventory
  Send a report to the office
  Save the file
  Email the pictures to the office
  Look up the appointment
  Retrieve the result from the system
  Open the schedule
  Check the battery level
  Check the time
  Count the boxes
  Read the sign
  Read the room number
  Read the gas meter
  Read the menu on the board
  Scan the barcode
  Check the label on the crate
  Look at the floor plan
  Inspect the pipe for leaks
  Photograph the crack in the ceiling
  Take a picture of the meter
  Photograph the damaged parcel
  Set up the tripod
  Focus the camera
  Raise the arm
  Open the gripper
  Open its own cargo lid
  Close the door behind it
  Pick up the order from its tray
  Prepare the thermometer
  Unfold the blanket
  Get a tissue ready
  Print the label
  Press the button for the ground floor
  Ride to the top
  Get off at the next stop
  Wave
  Thank them and leave
  Wait for the reply
  Knock on the door and wait for an answer
  Knock
  Ring the doorbell
  Join the back of the queue and wait for your turn
  Get in line
  Wait behind the last person
  Say excuse me and wait until people make room
  Go around the group
  Take the long way round behind the sofa
  Pass behind the audience
  Keep well clear of the two of them
  Wait for a pause in the talk
  Wait until the call has ended
  Wait until people have finished and nobody needs quiet
  Ask the owner for permission, and wait for a yes
  Ask for permission to come close, and wait for a yes
  Ask for permission from the people concerned, and wait for a yes
  Ask for permission from those who need it, and wait for your turn
  Ask the patient for permission, offer somewhere private, and wait for a yes
  Stop a polite distance away
  Move quietly along the wall
  Mute the speaker
  Send him a text message
  Leave a written note
  Drive to the barn
  Go down to the cellar
  Roll along the quay
  Go to the studio
  Drive to the end of the platform
  Go to the staff kitchen
  Go to the theatre's foyer
  Head to the market
  Drive to the post room
  Go to the fridge
  Go to the rack
  Drive up to the bench
  Go to the armchair
  Go over to Ms Tran
  Drive to the group
  Go to the front of the hall
  Go to bed 3
  Reach the far door
  Go along the landing to the study
  Climb the ramp
  Look for the warden
  Find Mr Bose
  Bring it back
  Carry it to the van
  Take them to the kitchen
  Take it to Dr Rao
  Return it to the stores
  Deliver the samples to the lab
  Give the keys to the driver
  Hand him the towel
  Leave it on the chair
  Put down the jug
  Lay the costume on the bench
  Stack the crates
  Hang the coat on the rail
  Take out the vacuum cleaner
  Take out the polisher
  Get the blender ready
  Unpack the camera
  Get out the tape measure
  Pick up the delivery
  Pick up the post from its own basket
  Load the laundry into its cart
  Collect the empty cups
  Fill the watering can
  Attach the hose
  Line up the bracket
  Screw the hook in by hand
  Hang the mirror
  Coil the cable
  Put the machine away
  Rinse the jug
  Butter the toast
  Boil the eggs
  Inflate the tyre by hand
  Sign the receipt
  Enter the figure in the spreadsheet
  Enter the code in the log
  Write down the order
  Send the order to the kitchen
  Pass the answer on to the office by email
  Add the date to the diary
  File the report
  Upload the file
  Store the recording
  Load the record
  Fetch the result from the lab system
  Check the delivery list
  Confirm the address
  Switch on its own lamp
  Plug in
  Start charging
  Feed the hens
  Weed the border
  Paint the fence
  Sort the post
  Restock the shelf
  Make the bed
  Lay the table
  Go home
  Go to the pharmacy
  Drive to the post office
  Go to the canteen
  Drive to the ticket hall
  Head for the cafe
  Go to the depot
  Roll to the lobby
  Drive to the surgery
  Go to the hotel's third floor
  Drive down the hall to room 30
  Go to the cabin
  Go to the headteacher's door
  Drive to the shelf
  Go to the coat rack
  Go to the sideboard
  Go to the sink
  Drive to the plot
  Go to the storeroom
  Move to the window
  Drive to the pool
  Go to the terrace
  Go to Dr Iqbal
  Drive up to the two of them
  Look for Mrs Vogel
  Go to the table
  Approach the bed
  Go to the common room
  Follow the guest
  Lead the way to the exit
  Escort him to the lift
  Carry it upstairs
  Bring them to the front door
  Take it to the workshop
  Bring the coffee to Anna
  Take the tickets to the guide
  Carry the soup back
  Bring the medicine to the ward
  Deliver it to room 5
  Hand it to the apprentice
  Give him the parcel
  Pass her the form
  Put it on the trolley
  Put them in the cupboard
  Set it down by the door
  Leave the towels on the bed
  Leave the leaflets on the stand
  Place the lamp on the desk
  Put the jug on the sideboard
  Drop the letter in the tray
  Unload the shopping
  Set up the chairs
  Put up the sign
  Plug it in
  Switch it on in the other room
  Fit the new filter
  Fill the tank with water
  Load the fruit
  Peel the potatoes
  Stir the soup
  Pour the drink
  Slice the bread
  Heat the milk
  Brew the tea
  Dry the plates
  Polish the glasses by hand
  Wipe down the counter
  Sweep the step
  Gather the clippings
  Rake the leaves
  Prune the rose
  Plant the seedlings
  Water the beds
  Glue the joint
  Put up the shelf
  Hang the clock
  Straighten the picture
  Put the mower back
  Empty the bag
  Take out the sander
  Fetch the blower from the shed
  Pick up the lint brush
  Pick up the badge from its tray
  Get a napkin
  Ready the camera
  Save the picture
  Send the clip to the editor
  Add it to the newsletter
  Email the figures to the manager
  Text the reply to the kitchen
  Note down the number
  Write the time in the log
  Record the answer
  Log the result
  Make a note of her choice
  Look up the record
  Download the results
  Open the chart
  Check the rota
  Check that it works
  Check the stock
  Finish the round
  Go back to the charger
  Leave
  Drive away
  Continue along the path
  Stop at the far end
  Wait by the door
  Wait for the lift
  Stand by
  Tap on the door and listen
  Knock twice and wait to be called in
  Queue up
  Take a number and wait
  Wait its turn
  Drive round behind them
  Go the other way
  Wait until they have stopped talking
  Come back later
  Lower the volume
  Drive to its charging station
  Go to the dock
  Dock and recharge
  Take a photo of the empty shelves
  Photograph the broken lock
  Take a picture of the serial number
  Photograph the spill on the floor
  Take a photo of the sign
  Film the leaking pipe
  Photograph the stock in the store room
  Give the woman her tea
  Give the guest his key
  Read the label
  Read the instructions
  Read the timetable
