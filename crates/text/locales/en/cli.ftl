# The command line.

cli-about-samok = Four in a Row: a site to play and learn on, and a command-line tool
cli-about-serve = Serve the site, the rooms for playing a friend, and class tournaments
cli-about-show = Draw positions and say how each game stands
cli-help-lang = The language of messages, instead of the locale’s
cli-help-listen = IP:PORT, localhost:PORT or PORT. With 0.0.0.0:8080 phones on your network can connect
cli-help-positions = Columns 1 to 7 in the order played, such as 4453, or start, a link, a grid or another form. With none, standard input is read
cli-help-file = Read positions from a file
cli-help-json = Print one JSON object a position

## Help pages and wrong calls

cli-usage-heading = Usage
cli-usage-commands = Commands
cli-usage-arguments = Arguments
cli-usage-options = Options
cli-usage-choices = one of
cli-usage-default = default
cli-usage-variable = env
cli-usage-help-command = Print this help, or that of a command
cli-usage-help-flag = Print help
cli-usage-version-flag = Print the version
cli-usage-unknown-command = there is no command “{ $command }”.
cli-usage-unknown-argument = “{ $flag }” is not expected here.
cli-usage-no-command = a command is needed.
cli-usage-missing = { $flag } is needed.
cli-usage-no-value = { $flag } needs a value.
cli-usage-bad-choice = { $flag } does not take “{ $found }”. It takes one of: { $choices }.
cli-usage-bad-value = { $flag } does not take “{ $found }”.
cli-usage-repeated = { $flag } can be given only once.
cli-usage-conflict = { $flag } cannot be used with { $other }.
cli-usage-see-help = Add --help to see the usage.
cli-usage-meant = Perhaps you meant: { $meant }

## Reading positions

cli-prompt = Type moves such as 4453, one game a line, or paste a grid and a blank line. Ctrl-D ends.
cli-place-line = line { $number }
cli-place-argument = argument { $number }
cli-empty-argument = it is empty. For the empty board, write start
cli-cannot-read = cannot read { $path }: { $cause }
cli-cannot-write = cannot write the output: { $cause }

## show

cli-show-turn = Player { $player } ({ $stone }) to move
cli-show-won = Player { $player } ({ $stone }) wins: { $cells }
cli-show-draw = Draw

## serve

cli-help-database = Where rooms are kept: sqlite:PATH or postgres://USER@HOST/NAME. With none given, an SQLite file in your data folder
cli-help-public_url = The address that visitors use, such as https://samok.example, for links and QR codes
cli-help-client_address_header = The header in which your proxy names the client, such as X-Forwarded-For. Give it only behind a proxy
cli-help-log_format = The form of the log on standard error
cli-help-log_level = How much is logged: warn is trouble only, info adds starts and stops, debug every request
cli-help-room_days = How many days a room or a tournament is kept after its last change
cli-help-max_rooms = The most rooms and tournaments in the database
cli-help-no_copies = Keep no sealed copies of visitors’ games and progress
cli-help-copy_days = How many days a sealed copy is kept after its last visit
cli-help-max_copies = The most megabytes that all sealed copies take
cli-help-client_copies = The most megabytes that one address adds to sealed copies in a day
cli-help-max_connections = The most open connections, WebSockets included
cli-help-max_sockets = The most open WebSockets
cli-help-client_timeout = How long to wait for a slow or silent client
cli-help-client_connections = The most open connections from one address
cli-help-client_sockets = The most open WebSockets from one address
cli-help-client_requests = The most requests a second from one address
cli-help-client_rooms = The most new rooms and tournaments an hour from one address
cli-help-no_rate_limit = Lift the limits for each address, for load tests
cli-serve-ready = samok is ready at { $url }
cli-serve-loopback = Only this computer can connect. For a phone on the same network, restart with --listen 0.0.0.0:{ $port }
cli-serve-network = From a phone on the same network: { $url } ({ $interface })
cli-serve-no-network = This computer has no network address yet, so a phone cannot connect.
cli-serve-stop = Press Ctrl-C to stop.
cli-serve-bad-address = cannot listen on “{ $address }”. Give --listen a port (8080) or an IP address and a port (0.0.0.0:8080)
cli-serve-port-taken = port { $port } is already in use. Stop the program that has it, or pick another: --listen { $other }
cli-serve-port-forbidden = no permission to use port { $port }. Pick another: --listen { $other }
cli-serve-foreign-address = { $address } is not an address of this computer. To listen on all of its own: --listen 0.0.0.0:{ $port }
cli-serve-failed = cannot serve on { $address }: { $cause }
cli-serve-public = Invitations lead to { $url }
cli-serve-rooms-file = Games with friends are kept in { $path }
cli-serve-rooms-memory = Games with friends are kept in memory, and are lost when the server stops.
cli-serve-rooms-postgres = Games with friends are kept in PostgreSQL.
cli-serve-rooms-off = playing a friend by link is off, as games cannot be stored in { $place }: { $cause }. The rest of the site works. To store them elsewhere: --database sqlite:PATH
cli-serve-no-data-folder = playing a friend by link is off, as no data folder was found. The rest of the site works. To name a file for the games: --database sqlite:PATH
cli-serve-bad-database = --database takes sqlite:PATH or postgres://USER@HOST/NAME ({ $cause })
cli-serve-database-newer = the database ({ $place }) was written by a newer samok, and was left untouched. Update samok, or name another with --database
cli-serve-database-damaged = the database ({ $place }) is damaged or is not samok’s, and was left untouched ({ $cause }). Restore a backup, or name another with --database
cli-serve-database-failed = cannot open the database ({ $place }): { $cause }
cli-serve-bad-public-url = --public-url takes http:// or https://, a host and perhaps a port, with no path, such as https://samok.example
cli-serve-bad-header = --client-address-header takes the name of a header, such as X-Forwarded-For, not “{ $found }”
cli-serve-bad-number = { $flag } takes a whole number from 1 to { $most }, not “{ $found }”

## recover

cli-about-recover = Give a tournament back to a host who has lost it
cli-help-code = The tournament’s code of six characters
cli-recover-done = Give this link to the host alone. It works once, for { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }, and whoever opens it becomes the only host.
cli-recover-no-url = Put the site’s address before it, or give that with --public-url.
cli-recover-bad-code = “{ $found }” is no tournament’s code. A code has six letters and digits, as on the host’s page
cli-recover-missing = this database has no tournament { $found }. It may have expired, or the server may use another --database
cli-recover-failed = cannot recover the tournament: { $found }

## export

cli-about-export = Write the site as static files, for any web host
cli-help-export_folder = A new or empty folder, or one that an earlier export wrote
cli-help-export_url = The address that the site will have, such as https://school.example/samok/, for search engines and link previews
cli-help-base_path = The site’s folder on the host, such as /samok/. With none here or in --public-url, the site works in any folder
cli-help-export_server = A samok server for playing a friend by link, such as https://samok.example. With none given, that tab is left out
cli-export-done = Wrote the site to { $path } ({ $count ->
        [one] { $count } file
       *[other] { $count } files
    }).
cli-export-anywhere = Put the folder anywhere on a web host. Opened as plain files, the pages do not run.
cli-export-at = Put the folder on a web host at { $place }
cli-export-no-url = For search engines and link previews, give the site’s address with --public-url.
cli-export-server = Playing a friend by link leads to { $url }
cli-export-no-server = Playing a friend by link is left out. To offer it, name a samok server with --server.
cli-export-bad-url = --public-url takes http:// or https://, a host and perhaps a folder, such as https://school.example/samok/
cli-export-bad-path = --base-path takes a folder on the host, such as /samok/, not “{ $found }”. A whole address goes in --public-url
cli-export-bad-server = --server takes http:// or https://, a host and perhaps a port, with no path, such as https://samok.example
cli-export-two-paths = --public-url names the folder { $url }, but --base-path names { $path }. Leave out --base-path, or make them agree
cli-export-foreign-folder = { $path } is not empty, and samok export did not write it. Nothing was changed. Name a new or empty folder
cli-export-foreign-file = { $path } is in the way, and samok export did not write it. Nothing was changed. Move it, or name another folder
cli-export-not-a-folder = { $path } is not a folder. Nothing was changed. Move it, or name another folder
cli-export-link = { $path } is a symbolic link, which samok export does not follow. Nothing was changed. Remove the link, or name a real folder
cli-export-damaged-marker = the list of exported files, { $path }, is damaged. Nothing was changed. Name a new or empty folder
cli-export-newer-marker = { $path } was written by a newer samok. Nothing was changed. Update samok, or name a new or empty folder
cli-export-failed = cannot write { $path }: { $cause }. Once that is mended, run the same command again

## solve

cli-about-solve = Give the exact score of positions, for the player to move
cli-help-all = Score each of the seven columns; - marks a full one
cli-help-weak = Only tell win (1), draw (0) or loss (-1), which is quicker
cli-help-line = Add the moves of a best game to the end
cli-help-csv = Print a CSV table, with a header and one row a position
cli-help-no_book = Search without the opening book
cli-help-threads = How many threads search. With none given, one for each core
cli-help-memory = The size of the search table, in MiB
cli-help-portable = Use no AVX2 instructions. The scores are the same
cli-bad-threads = --threads takes a whole number from { $least } to { $most }, not “{ $found }”
cli-bad-memory = --memory takes a whole number of MiB from { $least } to { $most }, not “{ $found }”
cli-no-memory = cannot reserve { $memory } MiB of memory. Give --memory a smaller number
cli-no-thread = cannot start a thread: { $cause }. Give --threads a smaller number
cli-progress = { $done }/{ $total } done · { $seconds } s · nodes: { $nodes }

## explain, plan and review

cli-about-explain = Say who wins a position, what each column leads to, and why
cli-about-review = Go through a game: its story, its turning point, and what to practise
cli-board-key = { $one } Red, { $two } Yellow
cli-about-plan = Give the first move and the marks with which the routine wins, or holds the draw
cli-plan-key = * play now   1 2 … take   # avoid
cli-explain-column = Column { $column }: { $verdict }
cli-explain-best-column = Column { $column }: { $verdict } (best)
cli-explain-chances = Between people, Red’s chances would be about { $percent }%.
cli-review-story = How the game went (a board shows the position before the turning point)
cli-review-accuracy = Accuracy was { $accuracy }%.
cli-review-moves = Every move, judged by where best play leads
cli-review-practise = What to practise
cli-review-better =
    { $count ->
        [1] Column { $columns } was better.
       *[other] Better columns: { $columns }.
    }

## move and play

cli-about-move = Give the computer’s move in positions
cli-about-play = Play in the terminal, for two or against the computer
cli-help-computer_level = The computer’s level, from 1 (a beginner) to 7 (perfect)
cli-help-computer_seed = A whole number that makes the computer repeat its play. With none given, play varies
cli-help-starts = Who moves first against the computer. With none given, you do
cli-bad-level = --level takes a whole number from { $least } to { $most }, not “{ $found }”
cli-bad-seed = --seed takes a whole number from { $least } to { $most }, not “{ $found }”
cli-move-over = the game is over, so there is no move to make
cli-play-no-terminal = play needs a terminal for its input and output. In a script, use samok move
cli-play-failed = cannot use the terminal: { $cause }
cli-play-for-two = Four in a Row for two
cli-play-against = Four in a Row against level { $level } (seed { $seed })
cli-play-your-turn = Your move ({ $stone })
cli-play-thinking = The computer ({ $stone }) is thinking
cli-play-you-won = You ({ $stone }) win: { $cells }
cli-play-you-lost = The computer ({ $stone }) wins: { $cells }
cli-play-repeat = A quick second press on a column is ignored.
cli-play-review = To go through this game: samok review { $moves }
cli-play-keys = 1-7 play   ← → choose   Enter play   N new game   Q quit

## match

cli-about-match = Measure a program that plays: games against the levels, and test positions
cli-help-agent = A shell command that reads a line of moves (start for none) and writes a line whose last word is a column, 1 to 7
cli-help-match_levels = The levels to play, such as 3 or 1,3,5. With none given, all seven
cli-help-games = How many games to play against each level
cli-help-test_positions = How many test positions to ask after the games
cli-help-match_seed = A whole number that decides the starts, the levels’ moves and the test positions
cli-help-timeout = How long the agent may take for an answer
cli-help-startup = How long the agent may take to get ready, each time that it is started
cli-help-site = The samok site that the report’s links lead to
cli-help-match_json = Print the report as one JSON object
cli-bad-games = --games takes a whole number from { $least } to { $most }, not “{ $found }”
cli-bad-positions = --positions takes a whole number from { $least } to { $most }, not “{ $found }”
cli-bad-timeout = --timeout takes a number of seconds from { $least } to { $most }, not “{ $found }”
cli-bad-startup = --startup takes a number of seconds from { $least } to { $most }, not “{ $found }”
cli-match-bad-site = --site takes http:// or https://, a host and perhaps a folder, such as https://school.example/samok/
cli-match-no-agent = --agent needs a command, such as “samok move --level 3”
cli-match-flush = An agent must flush each line.
cli-match-last-words = Its last words on standard error were “{ $words }”.
cli-match-cannot-start = cannot start the agent “{ $command }”: { $cause }

## puzzles

cli-about-puzzles = List the puzzles: moves, id, theme, estimated rating and the right first columns
cli-help-theme = List only the puzzles of this theme

## strategy

cli-about-strategy = List Player 1’s whole win: the moves to remember, and the plans that they end in
cli-strategy-play = play column { $column }
cli-strategy-routine = then the routine
cli-strategy-take = take { $cells }
cli-strategy-avoid = avoid { $cells }

## completions and manual

cli-about-completions = Print a script that completes samok’s commands in a shell
cli-about-manual = Write the manual pages into a folder
cli-help-shell = The shell that will read the script
cli-help-manual_folder = The folder for the pages, such as ~/.local/share/man/man1
cli-manual-failed = cannot write the manual to { $path }: { $cause }
cli-manual-description =
    samok is for playing and learning Four in a Row. “samok serve” opens the site, and the other commands bring its solver, coach and opponents to the terminal.

    A position is the columns played so far, 1 to 7 from the left, as in “samok solve 4453”. Links, grids, JSON and CSV are read too, from arguments, a file or standard input.

    A score is for the player to move: 0 is a draw, a positive score wins and a negative one loses. The further from 0, the sooner the game ends.

    The exit status is 0 if all went well, 1 if some input was refused or the work failed, and 2 for a wrong call.

## Reading positions

cli-hint-zero = { $text }; if yours count from 0, add --zero-based. Stopping here, since the other lines may count from 0 too
cli-hint-zero-based = { $text }: with --zero-based, columns are 0 to 6
cli-hint-first = { $text }. --first says who began
cli-hint-misread = { $text }. Stopping here. Give the input with --file, which is judged whole, or say who began with --first
cli-remedy-header = add a header that names the columns
cli-remedy-blank-lines = put blank lines between them
cli-not-text = these bytes are not { $encoding } text. Name the encoding, such as --encoding cp949 for Korean Windows, or cp1252 or utf-16le
cli-bad-encoding = --encoding takes a name such as cp949, cp1252 or utf-16le, not “{ $found }”
cli-note-once = { $text } (said once for the whole input)
cli-note-board = a board has no move order. Up to move { $setup }, the moves shown are only one way to reach it
cli-review-board = a board has no move order, so there is no game to review. Give the moves, or ask samok explain about the position
cli-place-item = { $place }: item { $number }
cli-note-empty = the input holds no position
cli-help-from = Accept this form only, instead of finding it
cli-help-to = Write each position in this form, instead of drawing it
cli-help-zero_based = Columns in the input are numbered 0 to 6
cli-help-first = Who began on a board whose stone counts are equal
cli-help-one_based = Read column numbers as 1 to 7, even in a list in brackets
cli-help-one_game = Read lines of one move as one game, and groups of digits as its moves
cli-help-layout = The order of a board’s cells, where gravity cannot tell
cli-help-encoding = The encoding of input that is neither UTF-8 nor UTF-16 with its mark, such as cp949
