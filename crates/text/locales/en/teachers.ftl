# The page for teachers.

teachers-title = samok · For teachers
teachers-description = A forty-minute plan for a class that is new to Four in a Row: the rules, a worksheet and a class tournament.
teachers-heading = A lesson in forty minutes
teachers-lead = This is for a class that is new to Four in a Row. The aim is to look at both sides’ chances before every move.
teachers-needs = You need a projector, and for each pupil a tablet or phone and one worksheet, printed beforehand. There are no accounts, and nothing to install.
teachers-time = { $from }–{ $to } min

teachers-rules = The rules
teachers-rules-how = Show the first lesson, and play the columns that the class calls out. The first to line up four wins: across, up or on a diagonal.
teachers-habits = Two questions before every move
teachers-habits-how = “Can I win now?” “Can my opponent win next?” For each position, pupils show the column’s number on their fingers.
teachers-sheet = On paper
teachers-sheet-how = Pupils solve six blocking puzzles and compare with a neighbour. Then read out the answer key.
teachers-join = Join the tournament
teachers-join-how = Open a tournament of three rounds, two games a pairing, on the 1 min + 3 s clock. Pupils scan the QR code or type the six-character code, and give a nickname.
teachers-rounds = Play three rounds
teachers-rounds-how = You start each round with one button. Moving first is an advantage, so pairs swap sides for their second game. A game takes 2 to 3 minutes, and those who wait get puzzles. Your screen deals with a latecomer, a dead tablet or a stuck game.
teachers-close = Look back
teachers-close-how = Applaud the podium, and look at the class’s commonest mistake together. You can print the results or save them as CSV.
teachers-tournament = Class tournament
teachers-no-tournament = This site cannot hold a class tournament. See the other ways below.

teachers-else = Other ways
teachers-offline = With no internet, pupils on the same Wi-Fi can open your laptop’s address. Install samok on it and run:
teachers-few-devices = With too few devices, leave out the tournament and let pairs share one:
teachers-next = Next time, begin with the lesson for that commonest mistake:
teachers-course = The course
