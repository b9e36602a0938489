# The search, the summary of an evening, and the recap.

search-too-long = A search can be at most { $limit } characters long.
search = Search everything
    .text = Pages, scenes, characters, notes and the log
    .none = Try fewer words, or only a word’s beginning.
    .more = Show more
    .narrow = There are more. Add a word to narrow the search.
    .here = Here in this scene. Nothing more is written down for you.
search-found = Found: { $count }
search-kind-page = Page
search-kind-scene = Scene
search-kind-character = Character
search-kind-chat = Chat
search-kind-log = Log
search-bad-number = “{ $name }” must be a whole number from 0 to { $limit }.

last-time = Last time
    .so-far = This evening so far
    .earlier-title = An earlier evening
    .ago = { $days ->
        [one] { $days } day ago
       *[other] { $days } days ago
    }
    .read = Read it all
    .hide = Hide this summary
    .edit = Edit the summary
    .private = Not everyone knows this
    .none = Nothing to look back on
    .none-text = Once you have played, each evening’s scenes, losses and gains are summed up here.
    .only-dice = Dice were rolled, but nobody fell and nothing was gained.
    .words = What every player will read
    .words-text = This starts from what the whole table knows, with none of your secrets. Under it, each player still sees what only they were told, and what is still open.
    .save = Save for everyone
    .reset = Use the automatic summary
    .recap = Save the recap
    .earlier = Earlier
    .later = Later
last-time-topic-scenes = Scenes
last-time-topic-fell = Who fell
last-time-topic-died = Who died
last-time-topic-gained = Gained
last-time-topic-done = Settled
last-time-topic-pages = Pages shown
last-time-topic-open = Still open
last-time-money = money ({ $sums })
last-time-more = and { $count } more
last-time-fight = The fight goes on, in round { $round }
last-time-open-roll = An open roll: { $what }
last-time-written = The summary of an evening is edited
scene-left = The scene before: { $title }

recap-evening = The evening of { $date }
recap-appendix = Appendix: the log and its dice
recap-cut = What came before this is left out. The campaign’s export has it all.
