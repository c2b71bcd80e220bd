RANDOMIZE TIMER
READ SECRET_CHANCE,GHOST_CHANCE,INKS$,SCALE$
REPEAT
  READ CUE$
  IF CUE$="SAY" OR CUE$="ASK" THEN READ WORDS$ ELSE IF CUE$="EXIT" THEN READ WORDS$,ANSWERS$,LEADS_TO$ ELSE IF CUE$="ROOM" OR CUE$="ENDING" THEN READ PLACE$ ELSE IF CUE$="PEN" THEN READ INK$ ELSE IF CUE$="WAIT" THEN READ SECONDS
  IF CUE$="SHOW" THEN READ NAME$,X,Y ELSE IF CUE$="PLAY" THEN READ VOICE,INSTRUMENT,NOTES$ ELSE IF CUE$="INK" THEN READ INK$,SHADE ELSE IF CUE$="INSTRUMENT" THEN READ INSTRUMENT,BEND,SECONDS ELSE IF CUE$="PICTURE" THEN READ NAME$
  IF GOAL$<>"" THEN IF INSTR(GOAL$,PLACE$+"~")=1 THEN GOAL$="" ELSE CUE$="SKIPPED"
  IF LEFT$(CUE$,1)="|" THEN FOR COLUMN=2 TO LEN(CUE$)
    COLOR INSTR(INKS$,MID$(CUE$,COLUMN,1))
    PLOT COLUMN-2,ROW
  NEXT COLUMN
  IF CUE$="PLAY" THEN FOR NOTE=1 TO LEN(NOTES$) STEP 7
    SOUND VOICE,INSTR(SCALE$,MID$(NOTES$,NOTE,2))/2+12*VAL(MID$(NOTES$,NOTE+2,1)),VAL(MID$(NOTES$,NOTE+4,2)),INSTRUMENT
  NEXT NOTE
  IF CUE$="SCREEN" THEN DISPLAY 4 SHARED ELSE IF CUE$="INK" THEN PALETTE INSTR(INKS$,INK$),SHADE ELSE IF CUE$="INSTRUMENT" THEN DEF SOUND LINE INSTRUMENT,SECONDS,BEND,0 ELSE IF CUE$="KEEP" THEN GET BLOCK INSTR(NAMES$,NAME$)/12,0,0 TO COLUMN-3,ROW-1
  IF LEFT$(CUE$,1)="|" THEN ROW=ROW+1 ELSE IF CUE$="KEEP" THEN ROW=0 ELSE IF CUE$="PICTURE" THEN NAMES$=NAMES$+LEFT$(NAME$+"            ",12) ELSE IF CUE$="TO PICTURES" THEN RESTORE PICTURES ELSE IF CUE$="TO HOUSE" THEN RESTORE HOUSE
  IF CUE$="SCREEN" THEN LAYER OPEN 0,128,64,0 ELSE IF CUE$="STORY" THEN LAYER OPEN 1,120,54,0 ELSE IF CUE$="QUESTION" THEN LAYER OPEN 2,120,6,0 ELSE IF CUE$="SHOW" THEN LAYER 0 ELSE IF CUE$="ASK" THEN PRINT WORDS$; ELSE IF CUE$="HUSH" THEN SOUND OFF
  IF CUE$="STORY" THEN LAYER DISPLAY 1,4,66 ELSE IF CUE$="QUESTION" THEN LAYER DISPLAY 2,4,120 ELSE IF CUE$="SHOW" THEN PUT BLOCK INSTR(NAMES$,NAME$)/12,X,Y ELSE IF CUE$="ASK" THEN INPUT ANSWER$ ELSE IF CUE$="WAIT" THEN WAIT SECONDS
  IF CUE$="SAY" OR CUE$="EXIT" THEN PRINT WORDS$ ELSE IF CUE$="SHOW" THEN LAYER 1 ELSE IF CUE$="PEN" THEN COLOR INSTR(INKS$,INK$) ELSE IF CUE$="ASK" THEN CHOSEN=INSTR(EXITS$,"|"+ANSWER$+"|") ELSE FONT 1
  IF CUE$="ROOM" THEN EXITS$="" ELSE IF CUE$="EXIT" THEN EXITS$=EXITS$+ANSWERS$+MID$(WORDS$,INSTR(WORDS$," ")+1,30)+"|~"+LEADS_TO$+"~" ELSE IF CUE$="ASK" AND CHOSEN THEN GOAL$=MID$(EXITS$,INSTR(EXITS$,"~",CHOSEN)+1,13)
  IF CUE$="ROOM" AND INSTR(VISITED$,PLACE$)=0 THEN VISITED$=VISITED$+LEFT$(PLACE$+"            ",12) ELSE IF CUE$="COUNT" THEN IF LEN(VISITED$)=12 THEN PRINT "YOU VISITED 1 ROOM." ELSE PRINT "YOU VISITED "+LEN(VISITED$)/12+" ROOMS."
  IF CUE$="FOUND" THEN FOUND=TRUE ELSE IF CUE$="SEARCH" THEN IF FOUND THEN RESTORE SECRET_DOOR ELSE IF RND<SECRET_CHANCE THEN RESTORE DISCOVERY
  IF CUE$="TO QUESTION" THEN RESTORE QUESTION ELSE IF CUE$="ASK" AND CHOSEN THEN RESTORE HOUSE ELSE IF CUE$="ASK" THEN RESTORE MISTAKE ELSE IF CUE$="FOLLOWED?" THEN IF RND<GHOST_CHANCE THEN RESTORE GHOST
UNTIL CUE$="END"
ROM:
REM NEW TO BASIC? READ ZORK-HOUSE-PLAIN, IN THE LIBRARY.
REM TITLE: ZORK HOUSE
REM ABOUT: EXPLORE AN OLD HOUSE. CAN YOU FIND ALL EIGHT ROOMS?
REM KEYS: 1 2 3 N S E W SECRET Q
REM HELP: EXPLORE AN OLD HOUSE, ONE ROOM AT A TIME. EACH ROOM LISTS ITS EXITS.
REM HELP: THE PICTURES LOOK NORTH, SO WEST IS LEFT AND SOUTH IS BEHIND YOU.
REM HELP:
REM HELP: TYPE AN ANSWER AND PRESS ENTER. BACKSPACE RUBS OUT A MISTAKE.
REM HELP:
REM HELP:   1, 2 OR 3       TAKES THE EXIT WITH THAT NUMBER.
REM HELP:   N, S, E OR W    TAKES THE FIRST EXIT THAT WAY. SO DO NORTH, GO
REM HELP:                   NORTH AND EXIT TO THE NORTH, AND THE LIKE.
REM HELP:   AN EXIT'S WORDS TAKE THAT EXIT: LEAVE THE HOUSE, FOR EXAMPLE.
REM HELP:   SECRET          TAKES A SECRET DOOR, ONCE YOU HAVE FOUND ONE.
REM HELP:   Q OR QUIT       ENDS THE GAME, AS DOES LEAVING BY THE FRONT DOOR.
REM HELP:
REM HELP: AT THE END YOU LEARN HOW MANY OF THE EIGHT ROOMS YOU VISITED. ONE IS
REM HELP: WELL HIDDEN: WHAT YOU MISS ON ONE VISIT YOU MAY NOTICE ON THE NEXT.
REM HELP: AND YOU MAY NOT LEAVE ALONE.
REM HELP:
REM HELP: THE HOUSE WAS DESIGNED BY SRIKANT KUMAR KALAPUTAPU AND TOMA TADROS.
REM HELP:
REM HELP: NEW TO BASIC? READ ZORK-HOUSE-PLAIN, IN THE LOWRES LIBRARY.

REM ======== CONSTANTS ========
REM SECRET_CHANCE: OF FINDING THE SECRET DOOR, EACH TIME YOU ENTER THE VAULT
DATA 0.25
REM GHOST_CHANCE: OF BEING FOLLOWED WHEN YOU LEAVE OR QUIT
DATA 0.25
REM INKS$: THE CHARACTERS FOR COLOURS 1 TO 15. ANY OTHER IS COLOUR 0.
DATA "W,-=L:RB'OY+G;C"
REM SCALE$: THE NAMES OF THE TWELVE NOTES, EACH AT AN EVEN POSITION
DATA " C-C#D-D#E-F-F#G-G#A-A#B-"

REM ======== HOW THE PROGRAM WORKS ========
REM THE REST OF THE ROM IS A LIST OF CUES. THE PROGRAM READS ONE AT A TIME
REM AND OBEYS IT. TO ADD A ROOM, COPY ONE, RENAME IT AND GIVE ANOTHER ROOM AN
REM EXIT THAT LEADS TO IT. THE PROGRAM NEEDS NO CHANGE.
REM
REM LINE 1: NEW TO BASIC? READ ZORK-HOUSE-PLAIN, IN THE LIBRARY. THIS LINE
REM          MAKES EACH GAME'S LUCK DIFFERENT.
REM LINE 2: READS THE CONSTANTS, SUCH AS THE CHANCE OF A GHOST, FROM THE TOP
REM          OF THE ROM.
REM LINE 3: STARTS THE MAIN LOOP, WHICH OBEYS ONE CUE FROM THE ROM EACH TIME
REM          ROUND.
REM LINE 4: READS THE NEXT CUE, SUCH AS "SAY" OR "SHOW", FROM THE ROM'S DATA.
REM LINE 5: READS THE VALUES THAT FOLLOW A CUE ABOUT TEXT OR PLACES.
REM LINE 6: READS THE VALUES THAT FOLLOW A CUE ABOUT PICTURES OR SOUND.
REM LINE 7: ON THE WAY TO A PLACE, SKIPS EVERY CUE UNTIL THAT PLACE BEGINS.
REM LINE 8: A CUE THAT STARTS WITH | IS A ROW OF A PICTURE, SO THIS LOOPS OVER
REM          ITS CHARACTERS.
REM LINE 9: PICKS THE COLOUR THAT THIS CHARACTER OF THE PICTURE STANDS FOR.
REM LINE 10: DRAWS ONE PIXEL OF THE PICTURE.
REM LINE 11: GOES ON TO THE NEXT CHARACTER OF THE PICTURE'S ROW.
REM LINE 12: THE CUE "PLAY" BRINGS A TUNE, SO THIS LOOPS OVER ITS NOTES, 7
REM          CHARACTERS EACH.
REM LINE 13: WORKS OUT ONE NOTE'S PITCH AND LENGTH, AND QUEUES IT.
REM LINE 14: GOES ON TO THE NEXT NOTE OF THE TUNE.
REM LINE 15: SETS UP THE SCREEN, AN INK OR AN INSTRUMENT, OR KEEPS A FINISHED
REM          PICTURE IN A BLOCK.
REM LINE 16: COUNTS A PICTURE'S ROWS, ADDS ITS NAME TO NAMES$, WHERE ITS PLACE
REM          GIVES ITS BLOCK, OR JUMPS TO THE PICTURES AND BACK.
REM LINE 17: OPENS OR PICKS THE LAYER THAT A CUE NEEDS, PRINTS THE QUESTION OR
REM          STOPS THE MUSIC.
REM LINE 18: PLACES A TEXT LAYER, SHOWS A PICTURE, TAKES THE PLAYER'S ANSWER
REM          OR WAITS.
REM LINE 19: PRINTS, GOES BACK TO THE TEXT, PICKS A PEN OR LOOKS THE ANSWER UP
REM          IN EXITS$. CHOSEN IS 0 IF IT IS NOT THERE.
REM LINE 20: LISTS EACH EXIT'S ANSWERS AND PLACE IN EXITS$, BETWEEN | AND ~,
REM          WHICH NOBODY CAN TYPE. THE CHOSEN PLACE BECOMES THE GOAL.
REM LINE 21: ADDS EACH NEW ROOM TO VISITED$, 12 CHARACTERS A ROOM, AND COUNTS
REM          THEM AT THE END.
REM LINE 22: ROLLS FOR THE SECRET DOOR ONCE ON EACH ENTRY TO THE VAULT, UNTIL
REM          IT IS FOUND.
REM LINE 23: SETS OFF FOR THE GOAL OR ASKS AGAIN, AND AT THE END ROLLS FOR THE
REM          GHOST.
REM LINE 24: GOES BACK FOR THE NEXT CUE, UNLESS THIS ONE WAS "END".
REM
REM THE CUES THAT A ROOM IS MADE OF:
REM   "ROOM",NAME        BEGINS A ROOM. A NAME HAS AT MOST 12 CHARACTERS.
REM   "ENDING",NAME      BEGINS A PLACE THAT DOES NOT COUNT AS A ROOM.
REM   "HUSH"             STOPS THE MUSIC.
REM   "STORY"            CLEARS 9 ROWS FOR TEXT.
REM   "SHOW",NAME,X,Y    SHOWS A PICTURE.
REM   "PEN",INK          PICKS THE COLOUR OF THE TEXT.
REM   "SAY",WORDS        PRINTS A ROW OF AT MOST 30 CHARACTERS.
REM   "EXIT",WORDS,ANSWERS,PLACE
REM                      PRINTS A ROW, AND LETS THOSE ANSWERS LEAD TO THE PLACE.
REM                      SO DOES THE ROW ITSELF, WITHOUT ITS NUMBER.
REM   "QUESTION"         CLEARS THE BOTTOM ROW, AND WRITES THERE.
REM   "ASK",WORDS        WAITS FOR AN ANSWER, AND FOLLOWS IT.
REM   "WAIT",SECONDS     PAUSES.
REM   "PLAY",VOICE,INSTRUMENT,NOTES
REM                      QUEUES A TUNE ON VOICE 0, 1 OR 2. F#4:12 IS F SHARP
REM                      IN OCTAVE 4 FOR 12/24 OF A SECOND. ---:12 IS A REST.

DATA "SCREEN"

REM ======== INKS ========
REM "INK",CHARACTER,SHADE: THE SHADE IS 16*RED+4*GREEN+BLUE, EACH 0 TO 3.
REM BLACK, WHITE, NAVY, DARK GREY
DATA "INK",".",0
DATA "INK","W",63
DATA "INK",",",1
DATA "INK","-",21
REM SLATE BLUE, LIGHT GREY, MAROON, RED
DATA "INK","=",22
DATA "INK","L",42
DATA "INK",":",16
DATA "INK","R",32
REM BROWN, PURPLE, ORANGE, YELLOW
DATA "INK","B",36
DATA "INK","'",17
DATA "INK","O",57
DATA "INK","Y",61
REM DARK GREEN, GREEN, TEAL, PALE CYAN
DATA "INK","+",4
DATA "INK","G",25
DATA "INK",";",5
DATA "INK","C",47

REM ======== INSTRUMENTS ========
REM "INSTRUMENT",NUMBER,BEND,SECONDS: EACH NOTE STARTS BEND SEMITONES OFF AND
REM SLIDES HOME. THE NUMBER MOD 4 IS THE WAVE. THE FIRST FOUR ARE PLAIN:
REM 0 SAWTOOTH, 1 TRIANGLE, 2 PULSE, 3 NOISE.
REM A KNOCK
DATA "INSTRUMENT",5,12,0.04
REM A SQUEAK
DATA "INSTRUMENT",6,7,0.08
REM A GUST OR A SNEEZE
DATA "INSTRUMENT",7,18,0.4
REM A CREAK
DATA "INSTRUMENT",8,-9,0.4
REM A WAIL
DATA "INSTRUMENT",9,-7,0.5

DATA "TO PICTURES"

REM ======== THE HOUSE ========
REM                        .-- SECRET ROOM
REM   DINING ROOM       VAULT ---- PARLOR
REM        |                          |
REM     LIBRARY --- FRONT ROOM --- KITCHEN
REM                     |
REM                   FOYER
REM THE GAME STARTS IN THE FIRST ROOM.
HOUSE:

DATA "ROOM","FOYER"
DATA "HUSH","STORY","SHOW","FOYER",0,0
REM THE CLOCK CHIMES AND TICKS
DATA "PLAY",0,1,"G-4:10 D#4:10 F#4:10 C-4:22"
DATA "PLAY",1,5,"---:48 A-5:01 ---:11 E-5:01 ---:11 A-5:01 ---:11 E-5:01"
DATA "SAY","YOU ARE STANDING IN THE FOYER"
DATA "SAY","OF AN OLD HOUSE."
DATA "SAY","YOU SEE A DEAD SCORPION."
DATA "PEN","L","SAY","THE CLOCK TICKS. WHO WOUND IT?"
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE NORTH,","|1|N|NORTH|GO NORTH|EXIT TO THE NORTH|","FRONT ROOM"
DATA "EXIT","(2) GO SOUTH: LEAVE THE HOUSE."
DATA   "|2|S|SOUTH|GO SOUTH|EXIT TO THE SOUTH|LEAVE THE HOUSE|GO SOUTH: LEAVE THE HOUSE|","OUTSIDE"
DATA "TO QUESTION"

DATA "ROOM","FRONT ROOM"
DATA "HUSH","STORY","SHOW","FRONT ROOM",0,0
REM A WALTZ
DATA "PLAY",0,1,"E-5:08 C-5:04 B-4:04 A-4:08 F-5:08 D-5:04 C-5:04 B-4:04 G#4:04 A-4:16"
DATA "PLAY",1,1,"A-2:08 E-3:04 ---:04 E-3:04 ---:04 D-3:08 F-3:04 ---:04 E-3:08 A-2:16"
DATA "SAY","YOU ARE STANDING IN THE FRONT"
DATA "SAY","ROOM. YOU SEE A PIANO."
DATA "PEN","L","SAY","NOBODY IS PLAYING IT."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE EAST,","|1|E|EAST|GO EAST|EXIT TO THE EAST|","KITCHEN"
DATA "EXIT","(2) EXIT TO THE SOUTH,","|2|S|SOUTH|GO SOUTH|EXIT TO THE SOUTH|","FOYER"
DATA "EXIT","(3) EXIT TO THE WEST.","|3|W|WEST|GO WEST|EXIT TO THE WEST|","LIBRARY"
DATA "TO QUESTION"

DATA "ROOM","LIBRARY"
DATA "HUSH","STORY","SHOW","LIBRARY",0,0
REM MANY LEGS
DATA "PLAY",0,5,"E-5:01 F-5:01 E-5:01 F-5:01 G-5:01 F#5:01 G-5:01 G#5:01 ---:08"
DATA "PLAY",0,5,"B-5:01 A#5:01 A-5:01 A#5:01 G#5:01 G-5:01 F#5:01 F-5:01 ---:06 E-5:01 F-5:01"
DATA "PLAY",1,1,"E-3:16 A#2:20"
DATA "SAY","YOU ARE STANDING IN A LIBRARY."
DATA "SAY","YOU SEE SPIDERS."
DATA "PEN","L","SAY","THEY HAVE READ EVERY BOOK, AND"
DATA "SAY","NOW THEY ARE HUNGRY."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE NORTH,","|1|N|NORTH|GO NORTH|EXIT TO THE NORTH|","DINING ROOM"
DATA "EXIT","(2) EXIT TO THE EAST.","|2|E|EAST|GO EAST|EXIT TO THE EAST|","FRONT ROOM"
DATA "TO QUESTION"

DATA "ROOM","KITCHEN"
DATA "HUSH","STORY","SHOW","KITCHEN",0,0
REM SQUEAKS AND WINGS
DATA "PLAY",0,6,"---:02 A-6:02 ---:02 C-7:02 ---:08 B-6:02 ---:01 G-6:02 ---:05 C#7:02"
DATA "PLAY",2,3,"C-3:01 ---:03 E-3:01 ---:03 C-3:01 ---:03 E-3:01 ---:03 C-3:01 ---:03 E-3:01"
DATA "SAY","YOU ARE STANDING IN A KITCHEN."
DATA "SAY","YOU SEE BATS."
DATA "PEN","L","SAY","THE STOVE IS STILL WARM. YOU"
DATA "SAY","LEAVE THE LID ON THE POT."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE NORTH,","|1|N|NORTH|GO NORTH|EXIT TO THE NORTH|","PARLOR"
DATA "EXIT","(2) EXIT TO THE WEST.","|2|W|WEST|GO WEST|EXIT TO THE WEST|","FRONT ROOM"
DATA "TO QUESTION"

DATA "ROOM","DINING ROOM"
DATA "HUSH","STORY","SHOW","DINING ROOM",0,0
REM A SNEEZE
DATA "PLAY",0,9,"---:04 E-4:06 ---:04 A-4:08"
DATA "PLAY",2,7,"---:26 C-5:08"
DATA "SAY","YOU ARE STANDING IN THE DINING"
DATA "SAY","ROOM."
DATA "SAY","YOU SEE DUST AND AN EMPTY BOX."
DATA "PEN","L","SAY","DINNER IS A HUNDRED YEARS"
DATA "SAY","LATE. YOU SNEEZE."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE SOUTH.","|1|S|SOUTH|GO SOUTH|EXIT TO THE SOUTH|","LIBRARY"
DATA "TO QUESTION"

DATA "ROOM","PARLOR"
DATA "HUSH","STORY","SHOW","PARLOR",0,0
REM A MUSIC BOX
DATA "PLAY",0,1,"G-5:03 B-5:03 D-6:03 B-5:03 C-6:03 E-6:03 D#6:06 B-5:03 F#5:03 G-5:09"
DATA "PLAY",1,1,"G-4:12 C-5:12 B-4:06 G-4:09"
DATA "SAY","YOU ARE STANDING IN A PARLOR."
DATA "SAY","YOU SEE A TREASURE CHEST."
DATA "PEN","L","SAY","IT IS LOCKED. SOMEWHERE INSIDE"
DATA "SAY","A MUSIC BOX BEGINS TO PLAY."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE SOUTH,","|1|S|SOUTH|GO SOUTH|EXIT TO THE SOUTH|","KITCHEN"
DATA "EXIT","(2) EXIT TO THE WEST.","|2|W|WEST|GO WEST|EXIT TO THE WEST|","VAULT"
DATA "TO QUESTION"

DATA "ROOM","VAULT"
DATA "HUSH","STORY","SHOW","VAULT",0,0
REM A MARCH OF BONES
DATA "PLAY",0,5,"D-5:01 ---:02 F-5:01 ---:02 A-5:01 ---:02 G#5:01 ---:05"
DATA "PLAY",0,5,"F-5:01 ---:02 E-5:01 ---:02 C#5:01 ---:02 D-5:01 ---:05"
DATA "PLAY",1,5,"D-3:03 ---:03 A-2:03 ---:03 D-3:03 ---:03 A-2:03 ---:03 D-3:03 ---:03"
DATA "SAY","YOU ARE STANDING IN THE VAULT."
DATA "SAY","YOU SEE 3 WALKING SKELETONS."
DATA "SEARCH"
DATA "PEN","L","SAY","THEY PACE UP AND DOWN AS IF"
DATA "SAY","THEY HAD SOMETHING TO GUARD."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE EAST.","|1|E|EAST|GO EAST|EXIT TO THE EAST|","PARLOR"
DATA "TO QUESTION"

DISCOVERY:
DATA "FOUND"
DATA "PLAY",0,1,"A-4:02 C#5:02 E-5:02 G#5:02 A-5:02 C#6:02 E-6:10"
DATA "PEN","G","SAY","A STONE GIVES WAY. YOU HAVE"
DATA "SAY","FOUND A SECRET DOOR!"

SECRET_DOOR:
DATA "PLAY",2,8,"C-2:10"
DATA "SHOW","SECRET DOOR",101,5
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE EAST,","|1|E|EAST|GO EAST|EXIT TO THE EAST|","PARLOR"
DATA "EXIT","(2) GO EAST: SECRET DOOR.","|2|SECRET|SECRET DOOR|GO EAST: SECRET DOOR|","SECRET ROOM"
DATA "TO QUESTION"

DATA "ROOM","SECRET ROOM"
DATA "HUSH","STORY","SHOW","SECRET ROOM",0,0
REM A FANFARE AND FALLING COINS
DATA "PLAY",0,2,"G-4:03 C-5:03 E-5:03 G-5:06 F-5:03 A-5:03 C-6:15"
DATA "PLAY",1,1,"C-3:15 F-3:06 C-4:15"
DATA "PLAY",2,1,"---:24 C-7:01 G-7:02 ---:03 E-7:01 B-7:02 ---:02 C-7:01 G-7:02 ---:05 E-7:01 B-7:02"
DATA "SAY","YOU ARE STANDING IN THE SECRET"
DATA "SAY","ROOM. YOU SEE PILES OF GOLD."
DATA "PEN","L","SAY","SO THIS IS WHAT THEY GUARD."
DATA "SAY","IF ONLY YOU HAD BROUGHT A BAG."
DATA "SAY",""
DATA "PEN","O","SAY","YOU CAN","PEN","Y"
DATA "EXIT","(1) EXIT TO THE WEST.","|1|W|WEST|GO WEST|EXIT TO THE WEST|","VAULT"
DATA "TO QUESTION"

DATA "ENDING","OUTSIDE"
DATA "HUSH","QUESTION","STORY","SHOW","OUTSIDE",0,0
DATA "PLAY",0,1,"C-4:06 F#4:06 G-4:06 C-5:12"
DATA "SAY",""
DATA "SAY","YOU STEP OUT INTO THE NIGHT."
DATA "SAY",""
DATA "PEN","Y","COUNT"
DATA "SAY",""
DATA "WAIT",1,"FOLLOWED?"
DATA "PLAY",0,1,"G-4:06 E-4:06 C-4:18"
DATA "PLAY",1,1,"---:06 G-3:12 C-3:18"
DATA "PEN","G","SAY","YOU LOOK BACK. THE PATH IS"
DATA "SAY","EMPTY, AND YOU WALK HOME."
DATA "END"

GHOST:
DATA "HUSH","SHOW","GHOST",58,5
DATA "PLAY",0,9,"A-4:16 D#5:16 C-5:28"
DATA "PLAY",1,9,"D#4:16 A-4:16 F#4:28"
DATA "PLAY",2,7,"C-2:10"
DATA "PEN","C","SAY","THE AIR TURNS COLD. YOU ARE"
DATA "SAY","BEING FOLLOWED BY A GHOST!"
DATA "END"

REM EVERY ROOM ENDS HERE.
QUESTION:
DATA "PEN","O"
DATA "EXIT","OR PRESS Q TO QUIT.","|Q|QUIT|PRESS Q TO QUIT|","OUTSIDE"
DATA "QUESTION","PEN","C","ASK","WHICH WAY? "

MISTAKE:
DATA "HUSH","PLAY",2,5,"C-3:03"
DATA "QUESTION","PEN","C","ASK","NO SUCH WAY. AGAIN? "

REM ======== PICTURES ========
REM EACH IS DRAWN ONCE, BEFORE THE GAME STARTS, AND KEPT UNDER ITS NAME.
REM A CHARACTER IS A PIXEL: SEE THE INKS. A NAME HAS AT MOST 12 CHARACTERS,
REM AND MUST NOT BE PART OF AN EARLIER ONE.
REM PICTURES INKS ".W,-=L:RB'OY+G;C" PREFIX "|" SHADES 0,63,1,21,22,42,16,32,36,17,57,61,4,25,5,47
PICTURES:
DATA "PICTURE","FOYER"
REM PICTURE FOYER
DATA "|.:.:.:.:.:.:.:....................:.:.................:.:.................:.:.................:.:..............:...:.:.:.LLLLLLL"
DATA "|R.:.:.:.:.:.:.:.:.R.:.:.:.:.:.:.:.:::.:.:.:.:.:.:.:.:.:::.:.:.:.:.:.:.:.:.:::.:.:.:.:.:.:.:.:.:::.:.:.:.:.:..L:LLLLLLLLLLLR.:LLL"
DATA "|::.:.:.:.:.:.:.:.::..:.:.:.:.:.:.:.R.:.:.:.:.:.:.:.:.:.R.:.:.:.:.:.:.:.:.:.R.:.:.:.:.:.:.:.:.:.R...:.:.:.LLLLLL:.:.:L:.:.:LLL:LL"
DATA "|R.:.:.:.:.:.:.:.:.:.:.:.:::.:.:.:.:.:.:.:.:.:::.:.:.:.:.:.:.:.:.:::.:.:.:.:.:.:.:.:.:::.:.:.:...BBB...:.:::...L.:.:.RL:.:LL.:L:L"
DATA "|.R.:.:.:.:.:.::::::.:::::R:::::::::::::::::::R:::::::......................::::::::::R:::::::.BBBBBBB.:::R::.::L:::::L.:L:.L.L.L"
DATA "|:::.:.:.:.:.:RR::::.::::R:R:::::::::::::::::R:R:::::.----------------------.::::::::R:R::::..BBBBBBBBB..R:R:.:::L::::LLL:.:.LLLL"
DATA "|::.:.:.:.:.:.::::::.::::...............::::::R::::::.-....................,.:::::::::R::::.OBBBBBBBBBBBB.R::.:::L:::LLL:.:.:L:LL"
DATA "|R.:.:.......:::::::.:::.OBOBOBOBOBOBOBO.:::R:O:R:R::.-.,,,,,,,,,,,,,,,,,,.,.:R:R:R:R:O::::.OBBBB:::BBBB:.R::.:::L::LR.:LL.:L:.L."
DATA "|.:.:..,,,,,..:::::R.:::.BO...........OB.::R:R:R:R:R:.-.,,,,,,,,,,,,,,,,,,.,.R:R:R:R:R:R:::.OBBB:WWW:BBB:.:::.:::LLL:.:.:L:L:.:L:"
DATA "|:.:.:.,=,,,.::::::R.:::.O.;;;;;;;;;;;.O.:R:R:R:R:R:R.-.,,......,,......,,.,.:R:R:R:R:R:R::.OBB:WW.WW:BB:.:::.::LLL:.:.:.:LL.:.L."
DATA "|.:.:..,=,,,..:::::R.:::.B.;;;;LLL;;;;.B.R:R:R:R:R:R:.-.,,..,.,.,,..,.,.,,.,.O:R:R:R:R:R:R:.OB:WWW.WWW:B:.:::.LL:::LL.:.:.LLLL:L:"
DATA "|:.:...RRRRR..::::::.:::.O.;;;LLLLL;;;.O.:R:RRRRRRR:R.-.,,.,.,.,,,.,.,.,,,.,.:R:RRRRR:R:R:R.O:WWWW.WWWW::.:::L::R:::.L.:.:L:::LL."
DATA "|.:..,,,,,,,,,.::::R.:::.B.;;LLOOOLL;;.B.R:RRRRRRRRR:.-.,,..,.,.,,..,.,.,,.,.R:RRRRRRR:R:R:.O:WWWW.WWWW::.:::.:::::::L:.:L::R.:L:"
DATA "|:.:..........:::::R.:::.O.;;LOOOOOL;;.O.:RRRROORRRRR.-.,,.,.,.,,,.,.,.,,,.,.:RRRRORRRO:R:R.O:WWWWW..WW::.R::.::::::.:L:L:.R.:.L."
DATA "|.:.:.:.:.B.:.::::::.:::.B.;;LO.O.OL;;.B.R:RRROYORRR:.-.,,..,.,.,,..,.,.,,.,.RRRROYORROR:R:.OB:WWWWWWW:B:.R::.::::::::L.L.:::.:L:"
DATA "|:.:.:.:..B:.:::::::.:::.O.;;;OOOOO;;;.O.:RRROOWORRRR.-.,,.,.,.,,,.,.,.,,,.,.:RRROWORORRR:R.OBB:WWWWW:BB:.:R:.::::::.R.LLLLL.:.L."
DATA "|::.:.B.:.B.:.BR::::.:::.B.;;;OOBOO;;;.B.R:RRRO.RRRR:.-.,,..,.,.,,..,.,.,,.,.RRRRR.RRROR:R:.OBBB:WWW:BBB:.R::.:::::::::L:.:.LL:L:"
DATA "|R.:.:.B..B:.BR:::::.:::.O.;;;OLLLO;;;.O.:RRRROWRRRRR.-.,,.,.,.,,,.,.,.,,,.,.:RRRRWRRRO:R:R.OBBBB:::BBBB:.R::.::::::::L:.:.:.:L:."
DATA "|:R.:.:.B.B.B.::::::.:::.B.;;;;LLL;;;;.B.R:RRRRWRRRR:.-.,,..,.,.,,..,.,.,,.,.R:RRRWRRR:R:R:.OBBBBBBBBBBB:.:::.::::::::L.:.:.:.LL:"
DATA "|:::.:.:.BBB.::::::R.:::.O.;;..WLW..;;.O.:R:RRRWRRR:R.-.,,.,.,.,,,.,.,.,,,.,.:R:RRWRR:R:R:R.OBBBBBBBBBBB:.:::.::::::.L.:.:.:.:L:."
DATA "|::.:.:.:.B....::::R.:::.B.;...WWW...;.B.R:R:R:W:R:R:.-.,,,,,,,,,,,,,,,,,,.,.O:R:RWR:R:R:R::.BBB:::::BB:.::::.:::::::.:.:.:.:.L.:"
DATA "|R.:.:.:...===,.::::.:::.O......R......O.:R:RYYOOBR:R.-.,,,,,,,,,,,,,,YY,,.,.:R:YYOOB:R:R:::.BB:..O..:B:.::::.::R:::.:.:.:.:.:L:."
DATA "|::.:.:.:..==,,.:::R.:::.B......R......B.::R:R.O.R:R:.-.,,,,,,,,,,,,,,Y.,,.,.R:R:.O.:R:R::::.BB:..O..:B:.::::.::R::::.:.:.:::.L.:"
DATA "|:.:.:.:...==,,,.::R.:::.O.............O.:::R:.B.:R::.-.,,,,,,,,,,,,,,,,,,.,.:R:R.B.R:O:::::.BB:..O..:B:.:R::.::::::.:.:.:.R.:.:."
DATA "|.:.:.:.R..==,,,.:::.:::.BO...........OB.:::::R::::::.-.,,......,,......,,.,.:::::::::R:::::.BB:..O..:B:.:R::.:::::::.:.:.:.:.:.:"
DATA "|:.:.:.:...==,,,.:::.:::.OBOBOBOBOBOBOBO.::::R:R:::::.-.,,.,.,.,,,.,.,.,,,.,.::::::::R:R::::.BB:..O..:B:.R:R:.::::::.:.:.:.:::.:."
DATA "|.:.:.:.:..==,,,,.::.::::...............::::::R::::::.-.,,..,.,.,,..,.,.,,.,.:.:::::::R:::::.BB:..O..:B:.:R::.:::::::::.:.:::.:.:"
DATA "|:.:.:.:...==,,,,.::.:::::R:::::::::::::::::::R::::::.-.,,.,.,.,,,.,.,.,,,.,..Y..:::::R:::::.BB:..O..:B:.:R::.::::::.R.:.:.R.:.:."
DATA "|.:.:.:.:..==,,,,,.:.:::::::::::::::R::::::::::::::::.-.,,..,.,.,,..,.,.,,..YYYYY.::.:::::::.BB:..O..:B:.::::.::::::R::.:.:.:.:.:"
DATA "|:.:.:.:...==,,,,,.R.:::::::::::::::R::::::::::::::::.-.,,.,.,.,,,.,.,.,,.YYYYYYYO..Y..:::::.BB:..O..:B:.::::.::::::::.:.:.:.:.:."
DATA "|::.:.:.:..==,,,,,.R.BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB.-.,,..,.,.,,..,.,..YYYYYYOOO.YOOO.BBBB.BB:..O..:B:.BBBB.:::::::::.:.:.:.:.:"
DATA "|R.:.:.:...==,,,,,.B..................................-.,,.,.,.,,,.,.,..YYYOOOOOOB.YOOO......BB:..O..:B:......B:::::.R.:.:.:.:.:."
DATA "|::.:.:.:..==,,,,,...::::::::::::::::::::::::::::::::.-.,,..,.,.,,..,..YYOOOOOOOB.OOOOOO..::.BB:.YYO.:B:.::::..BB::::.:.:.:.:.:.:"
DATA "|:::.:.:...==,,,,,.:.::::::::::::::::::::::::::::::::.-.,,.,.,.,,,.,.,.YO.....O...OOOOO.YO.:.BB:.YYO.:B:.::::.:..BB:.:.:.:.:.:.:."
DATA "|::.:.:.:..==,,,,,.:........::.......::.......::......-.,,..,.,.,,..,.YO.,.,......OOOOB.OOO..BB:.OOB.:B:......:::..BB.:.:.:.:.:.:"
DATA "|R.:.:.:...==,,,,,....::::::::.::::::::.::::::::.::::.-.,,.,.,.,,,.,..O.,,.,.:::::..O..OOOOO.BB:.....:B:.::::..::::..BB:.:.R.:.:."
DATA "|::.:.:.:..==,,,,,.:..::::::::.::::::::.::::::::.::::.-.,,..,.,.,,..,...,,.,.:::::::.YOOOOOO.BB:.....:B:.::::.:.::::...BB.:::.:.:"
DATA "|:.:.:.BB..==,,,,,.:..::::::::.::::::::.::::::::.::::.-.,,.,...,,,.,.,.,,,.,.:::::::.OOOOOOB.BB:.....:B:.::::.::.:::::..BBBR.:.:."
DATA "|.:.:BBB...=,,,,,,.:..::::::::.::::::::.::::::::.::::.-.,,...O..,,....,.,,.,.:::::::..OOOOB..BBB:::::BB:.::::.::::..::::..BBB.:.:"
DATA "|:.BBB..:..,,,,,,,.:.:::::::::::::::::::::::::::::::.O..,,.OO.O.,,.OOO.,,,.,.:::::::::.OOB...BBBBBBBBBB:.::::.::::::.:::::..BBB:."
DATA "|BBB..:::..,,,,,,.::.::::::::::::::::::::::::::::::.O.OO.,,...O.,,,..O.,,,.,.:::::::::....OO.OOOOOOOOOOOO.:::.:::::::.::::::..BBB"
DATA "|B..:::::.B......:::...............................O....O..,,,.O..,,,.O.,,.,..........YYYOOOO.BBBBBBBBBBB.....:::::::::..:::::..B"
DATA "|..::::...B::.:::::.........................OO........-..OO.,,,.OO.,,.O..,.,..........OOOOOOO.BBBBBBBBBBB......:::::::::...::::.."
DATA "|::::::.:.B::.::::...---..YYYO....,.,,,,,,.O..OO...LLL...OO.....OO.....OO...,,,,,,,,,.OOOOOOO.BBBBBBBBBBB....-..::::::::::.::::::"
DATA "|:::..:.:.B::.::...-....YYOOOOOOO..LLLLLLL.O.,..OOO.,,LL.OO.LLL.OO.,,,.OO.,,LLLLLLLLLL.OOOBB.BBBBBBBBBBBB.----....:::::::::::.:::"
DATA "|:...::.:.B::::...-....OOOOOOOOOOOO..............OO.......OO....OO.....OO.............Y.OOO..........BBBB.L----....::::::::::...:"
DATA "|..::::.:.B:::..............OOOOOOOOO.......;;;;;.OO.;;;;.OO.;;.OO.;;.OO.;;;;;;;;;;;.YYO...;;;;;;;;;;.BBB.-L----....:::::::::::.."
DATA "|::::::.:.B:....--------L-L..OOOOOOOOO.YYOOO.GGGG.OO.GGGG.OO.GG.OO.GG.OO.GGGGGGGGGG.YYYOOOO.GGGGGG;;;;....,.......-...:::::::::::"
DATA "|::::::.:.B....--------L.L.;.YOOOOOOOO.OOOOOO......OO.;...OO....O...;.OO.;;;;;;;....OOOOOOO.;;;;;;G;;;.,.,.,.......-...::::::::::"
DATA "|::::::::BBB..--------L.O....YOOOOOOOB.OOOOO...OOO.....YYO..YYO..YYO......;...;.YYY.OOOOOOO.;;;;;;G;;;;.,.,.,.......-....::::::::"
DATA "|::::::BB.B.BB---------L.YYYYOOOOOBBB.OOO.O.OOOOOOOOO.YYOOO.YYOO.YOOO.YYOO.YYO.YYYOO.OOOBB.;;;;;;;;G;;;;.,.,.........--...:::::::"
DATA "|:::::B...-...B.......,..OOOOOOBOBB......;.O.O.OOO.O.O.YOOOO.OOOO.OOOO.OOOO.YO.YYOOOO.OOO.;;;;;;;;;;G;;;.-L-L----------....::::::"
DATA "|::::B...-.....B.....,.,...OOOB....;;;;;;.OOO.OOOOO.OOO.OOOO.OOOO.OOOO.OOOO.OO.YOOOOOO...;;;;;;;;;;;G;;;;.-L-L----------.....::::"
DATA "|:::....-.............,.;;;......;;;;;;;;.OO.O.OOO.O.OO.OOOO.OOOO.OOOO.OOOO.OO.OOOOOOO.;;;;;;;;;;;;;;G;;;;.-L------------.....:::"
DATA "|::...-..............,.;;;;..YYYO...;;;;;.OOOOOOOOOOOOO.OOOOO.OOOO.OOOO.OOOO.O.OOOOOBO.;;;;;;;;;;;;;;;G;;;;.-L------------.....::"
DATA "|.....---------------..;;;.YYOOOOOOO..;;;.OOOOOOOOOOOOO.OOOO.OOOO.OOOO.OOOO.OOO.OOOBB.;;;;;;;;;;;;;;;;;G;;;.L...............-...."
DATA "|....---------------..;;;.OOOOOOOOOOOO..,.OOOO.....OOOB.OOOO.OOOO.OOOO.OOOO.OOBB.....,,,,,;;;;;;;;;;;;;G;;;;.L...............-..."
DATA "|...---------------..;;;;G.....OOOOOOOOO.,.OOOOORROOBB.OOOOB.OOBB.OOOB.OOBB.OBB.,,,,,,,,,,,,,;;;;;;;;;;;G;;;;.-...............-.."
DATA "|..---------------..;;;;G;;;;;;.OOOOOOOOO...OOOORRBOB.OOOOB.OOBB.OOOB.OOBB.OOB.,,,,,,,,,,,,,,,;;;;;;;;;;;G;;;.--...............-."
DATA "|.-.-------------...;;;;G;;.;;;.YOOOOOOOO.OO...OOB...,.OOB..OOB..OOB......,...,,,,,,,,,,,,,,,;;;;;;;;;;;;G;;;;.--................"
DATA "|-.-------------...;;;;G;;.O....YOOOOOOOB.OOOOO...O.,,,...,,...,,...,,,,,,,,,,,,,,,,,,,,,,;;;;;;;;;;;;;;;;G;;;;.--..............."
DATA "|..............--.;;;;G;;;;.YYYYYOOOOBBB.OOOOOOOO..,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,;;;;;;;;;;;;;;;;;;;;;;G;;;....------------.-"
DATA "|.............---.;;;;G;;;;.OOOOOOBOBB...OOOOOO..;;;;;,,,,,,,,,,,,,,,,,,,;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;G;;;;....------------."
DATA "|............---.;;;;G;;;;;;..OOOO....;;;......;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;G;;;;....----------.-"
DATA "KEEP"

DATA "PICTURE","FRONT ROOM"
REM PICTURE FRONT_ROOM
DATA "|,;,;,;,+,;,;,;.,,,,.,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,,.,,,,.,;,;,;.;,;.;,;"
DATA "|;,;,;,;.;,;,;,+,;,;.;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,.,;,;.;,;,;,+,;,+,;,"
DATA "|,;,;,;,+,;,;,;.;,;,.,;,;.;,;,;.;,;,;.;,;,;.;,;,;.;,;,;.;,;,;.;,;,;.;,..........;,;,;.;,;,;.;...........;,;,;.;,;,+,;,;,;.;,;.;,;"
DATA "|;,;,;,;.;,;,;,+,;,;.;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;,+,;,;.+,;,;,OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO,;,.,;,;.;,;,;,+,;,+,;,"
DATA "|,;,;,;,+,;,;,;+;;;;.;;;;+;G;G;G;G;;;+;;;;;+;;;;;+;;;;;+;;;.C.;;;;;+.:R::R::R::R...LLLLLLL...:R::R::R::R.;;;;.;;;;+;;,;,;.;,;.;,;"
DATA "|;,;,;,;.;,;,;;+;;;;.;;;;+G;G;G+G;G;;+;;;;;+;;;;;+;;;;;+;;;.CC.;;;;+.:R::R::R::R.LLL,,.,,LLL.:R::R::R::R.;;;;.;;;;+;,;,;,+,;,+,;,"
DATA "|,;,;,;,+,;,;,;+;;;;.;;;;G;G;G;G;G;G;+;;;;;+;;;;;+;;;;;+;;;.C.C.;;;+.:R::R::R::R.=,=,=.=,=,=.:R::R::R::R.;;;;.;;;;+;;,;,;.;,;.;,;"
DATA "|;,;,;,;.;,;,;;+;;;;.;;;G+G;G;G+G;G;G+;;;;;+;;;;;....;;+;;..C..;;;;+.:R::R::R:LLL,=,=,.,=,=,.:R::R::R::R.;;;;.;;;;+;,;,;,+,;,+,;,"
DATA "|,;,;,;,+,;,;,;+;;;;.;;G;G;GGGGGGG;G;G;;;;;+;;;;.CCCC.;+;.CCC.;;;;;+.:R::RLLLL...LLL,=.WWWC=.:R::R::R::R.;;;;.;;;;+;;,;,;.;,;.;,;"
DATA "|;,;,;,;.;,;,;;+;;;;.;G;G+GGGGGGGGG;G+G;;;;+;;;;.C..C.;+;.CC.+;;;;;+.:RLLL..........L,.WWWWCC.R::R::R::R.;;;;.;;;;+;,;,;,+,;,+,;,"
DATA "|,;,..............;;.;;G;GGGGGOGGGGG;G;;;;;+;;;;.C..C.;+;;..;+;;;;;+.LL......==......L.WWWWWC.R::R::R::R.;;;;.;;..............;,;"
DATA "|;,.OOOOOOOOOOOOOO.;.;G;G+GGGOYOGGG;G+G;;;;+;;;;.C.CC.;+;;;;;+;;;;;LL.....===.........LWWWWWW.R::R::R::R.;;;;.;.OOOOOOOOOOOOOO.;,"
DATA "|,;.OOOOOOOOOOOOOO.;.;;G;GGGGOWOGGGG;G;;;;;+;;;.CC.CC.;+;;;;;+;;;;L....===...........L.WWWWWW.R::R::R::R.;;;;.;.OOOOOOOOOOOOOO.,;"
DATA "|;,.OO..........OO.;.;G;G+GGGG.GGGG;G+G;;;;+;;;.CC...;;+;;;;;+;;LL...==..............L.WWWWWW.R::R::R::R.;;;;.;.OO..........OO.;,"
DATA "|,;.O.BBBBBBBBBB.O.;.;;G;GGGGGWGGGGG;G;;;;;+;;;;..;;;;;+;;;;;+;L....=...............LW.WWWWWCC.::R::R::R.;;;;.;.O.BBBBBBBBBB.O.,;"
DATA "|;,.O.BBBBBBB:BB.O.;.;G;G+GGGGWGGGG;G+G;;;;+;;;;;+;;;;;+;;;;;+L...==................LC.WWWWCCC=.:R::R::R.;;;;.;.O.BB:BBBBBBB.O.;,"
DATA "|,;.O.BB::::::BB.O.;.;;G;G;GGGWGGG;G;G;;;;;+;;;;;+;;;;;+;;;;;L...=................LL=C.WWWCCCC=.:R::R::R.;;;;.;.O.BBB:::::BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;G+G;G;W+G;G;G+;;;;;+;;;;;+;;;;;+;;;;L...=..,.............LW===.CCCCCC===.R::R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;G;GYYOOBG;G;+;;;;;+;;;;;+;;;;;+;;;L...=..,.............O=====.=CCC=====.R::R::R.;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+G;G.O.G;G;;+;;;;;+;;;;;+;;;;;+;;L..==..,............LLO=====.==========.::R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;+;G;.B.;G;;;+;;;;;+;;;;;+;;;;;+LL..=..,,...........LL...O................::R::R.;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+;;;;;+;;;;;+;;;;;+;;;;;+;;;;;L...=..,...........LL=====O===W.========W==.:R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;+;;;;;+;;;;;+;;;;;+;;;;;+;;;;L...=..,...........L.======O====.===========.YYYYY.;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+;;;;;+;;;;;O;;O;;O;;;;;+;;;L..==..,..........LLR.======O====.===========.:R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;+;;;;;+;;;;OYOOYOOYO;;;;+;LL..=...,..........L::R.=======O===.===========.:R::R.;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+;;;;;+;;;;OWOOWOOWO;;;;+L...=..,,..........LR::R.=======O===.===========.:R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;+;;;;;+;;;;;.;;.;;.;;;;LL...=..,...........L:R::R.=======O===.===========.:R::R.;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+;;;;;+;;;;;W;;W;;W;;;L...==..,............L:R::R:.======O===.==========.::R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:BBBB.O.;.;;;;+;;;;;+;;;;;W;;W;;W;LL...=...,............L.:R::R:.=======O==.==========.::R::R.;;;;.;.O.BBBBB:B:BB.O.,;"
DATA "|;,.O.BB:BBBBBBB.O.;.;;;;+;;;;;+;;;;;W;;W;;WL....=.......................R:.=======O==.==========.::R::R.;;;;.;.O.BBBBBB::BB.O.;,"
DATA "|,;.O.BBBBBBBBBB.O.;.;;;;+;;;;;+;;;;.Y..Y..Y............WWWWWWWWLWWWWWWWW.:.=======O==.==W=======.::R::R.;;;;.;.O.BBBBBBBBBB.O.,;"
DATA "|;,.O.BBBBBBBBBB.O.;.;;;;+;;;;;+;;;;.OYYYOOB............WWW...WWLWWWW.WWW.:.=======O==.==========.::R::R.;;;;.;.O.BBBBBBBBBB.O.;,"
DATA "|,;.O.BYYBBBBBBB.O.;.;;;;+;;;;;+;;;;;...O...............WWW.W.WWLWWWW..WW...........O.LLLLLLLLLL.R::R::R.;;;;.;.O.BBBBBBBYYB.O.,;"
DATA "|;,.O.BYYBBBBBBB.O.;.;;;;+;;;;;+;;;;;+;.O.LLLLLLLLLLLLL.WW..W.WWLWWWW.WWW.BBBBBBBBBBOB...........R::R::R.;;;;.;.O.BBBBBBBYYB.O.;,"
DATA "|,;.O.BBBBBBB:BB.O.;.;;;;+;;;;;+;;;;;+;.O.BBBBBYBBYBBYB.WW.W..WWLWWW..WWW.YBBYBBYBBYBBY..;;+;;;;.R::R::R.;;;;.;.O.BB:BBBBBBB.O.,;"
DATA "|;,.O.BBBBB::BBB.O.;.;;;;+;;;;;+;;;;;+.YOB.BBYYBBYBBYBB.WWWWWWWWLWWWWWWWW.BYBBYBBYBBYBBYB.;+;;;;.R::R::R.;;;;.;.O.BB:::BBBBB.O.;,"
DATA "|,;.O.BBB:::B:BB.O.;.;;;;+;;;;;+;;;;;+=...=============.W------WLW------W.==================;;;;.R::R::R.;;;;.;.O.BBB:B:BBBB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+;;;;;+;;;;;=LLLLLLLLLLLLLLLLL.WWWWWWWWLWWWWWWWW.LLLLLLLLLLLLLLLLLL=;;.:R::R::R.;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;+;;;;;+;;;;=........................................................=;;.R::R::.;;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.;;;;+;;;;;+;;;;=....,,,,,,,,,,,.........................,,,,,,,,,,,,....=;;;......+;;;;;.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.;.;;;;+;;;;;+;;;;=........................................................=;;;+;;;;;+;;;;;.;.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.;.:::::::::::::::=..RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR..=:::::::::::::::.;.O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.:................=.WW..W..WLWW..W..W..WLWW..W..WLWW..W..W..WLWW..W..WLWWW.=................:.O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O........:::::::.B=..WW..W..WLWW..W..W..WLWW..W..WLWW..W..W..WLWW..W..WLWWW..=..::::::..:::::..O.BB:B:B::BB.O.;,"
DATA "|,;.O.BB::B:B:BB.O.:::::.:::::::.B=...WW..W..WLWW..W..W..WLWW..W..WLWW..W..W..WLWW..W..WLWWW...=..::::::........O.BBB:B:B:BB.O.,;"
DATA "|;,.O.BB:B:B:BBB.O.::::.:::::::.B=....WW..W..WLWW..W..W..WLWW..W..WLWW..W..W..WLWW..W..WLWWW...=B..::::::..::::.O.BBBB:B::BB.O.;,"
DATA "|,;.O.BB::B:BBBB..::::.........B:=....WWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWW....=...::::::..::::..BBBBB:B:BB.O.,;"
DATA "|;,.O.BB:B:BBBBB.::::.:::::::.::B=....WWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWLWWW....=::..::::::..::::.BBBBBB::BB.O.;,"
DATA "|,;.O.BB:BBBBB..:::..:::::::.::B:=....LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL....=:::.:::::::...:::..BBBBB:BB.O.,;"
DATA "|;,.O.BBBBBBB..:::.:::::::::.:B:B=..............................................................=:::..::::::::..:::..BBBBBBB.O.;,"
DATA "|,;.O.BBBBBB.::::.:::::::::.:::B:=..............................................................=::::............::::.BBBBBB.O.,;"
DATA "|;,.O.BBBB..::::.:::::::::........=............................................................=::::::..::::::::..::::.BBBBB.O.;,"
DATA "|,;.O.BBB..::::.:::::::::.:::::::::============================================================::::::::..::::::::..::::..BBB.O.,;"
DATA "|;,.O.BB.:::::.:::::::::.:::::::::.BBBB,=...,BBBBBBBB:.:::::::......:::::::BBBBBBBBB.B,=...,BB..::::::::..::::::::..:::::.BB.O.;,"
DATA "|,;.O.B.......:::::::::.:::::::::.BBBBB,=...,::::::............................:::::..,=...,....:::::::::..::::::::..:::::.B.O.,;"
DATA "|::.O..:::::.:::::::::.:::::::::..:::::,.=..,:::::.OOOOOOOOOOOOOOOOOOOOOOOOOORR.:::::.,.=..,.....:::::::::..::::::::.........O.::"
DATA "|::..::::::.:::::::::.::::::...........,.=..,:::::.OORRRRRRRRRRRRRRRRRRRRRRRRRR.:::::.,.=..,.......::::::::..::::::::..::::::..::"
DATA "|..::::::..:::::::::.:::::......:::::::,.=.,::::::.RRRRRR:RRRR:RRRR:RRRR:RRRRRR.::::::,.=.,..........:::::::.:::::::::...::::::.."
DATA "|:::::::.:::::::::::.::::........:::::::,=.,::::::.RRRRRRRRRRRRRRRRRRRRRRRRRRRR.::::::.,=.,...........::::::..::::::::::..:::::::"
DATA "|::::::.:::::::::::.::::::......::::::::,..,::::::.RRRRRRRRRRRRRRRRRRRRRRRRRRRR.:::::::,..,....................::::::::::..::::::"
DATA "|:::::.............:::::::::...:.::::::::YY::::::::............................::::::::.YY..........::::::::::..::::::::::..:::::"
DATA "|::::.:::::::::::.:::::::::::.B::.::::::.:::::::::::....::::::::.:::::::::...:::::::::::.......::::..::::::::::..::::::::::..::::"
DATA "|:::.:::::::::::.:::::::::::.B:B:B:BBBB:................::::::::.:::::::::...:::::::::::.:::::::::::..::::::::::..::::::::::..:::"
DATA "|:::::::::::::::::::::::::::::B:B:B:BBBB.:B:BBBBBBBB....::::::::.:::::::::...BBBBBBBBBBB.::::::::::::.:::::::::::.:::::::::::.::."
DATA "KEEP"

DATA "PICTURE","LIBRARY"
REM PICTURE LIBRARY
DATA "|LLLLLLLLLLLLL.......::::::BBBBBBBBB.W.BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB.W.BBBBBBBBBBBBBBBB.:::::::::::::::::::"
DATA "|LLL...L:.....LLLLLLLLLLLLLL.........W.....................................................W...............BB.:::::::::::::::::::"
DATA "|LL.LLBL:B.B..L......L:.:.::;,....R:.W..;,..;,G+........OOBBB:.....',..RR:..+;.....B:OOB...W.OB............BB.:::::::::::::::::::"
DATA "|L.L..LL:..B::L.....L::.O.::O,..R:R:.W..Y,..O,Y+......B:OOBYY:..==,Y,..YY:..O;..RR:O:YYB',.W.YB=,..B:......BB.:::::::::::::::::::"
DATA "|L.L.LLLL....L..:...L::.:.::;,..R:R:.W..;,..;,G+OOB'',Y:OOBBB:..OO,',;,RR:;,+;',RR:B:OO:Y..W.BBO,+;Y:..+;..BB.:::::::::::::::::::"
DATA "|L..LL.::LL..L....BL.::.:.::;,..R:R:.W..;,..;,G+OOBYY,B:OOBBB:..==,',O,RR:;,+;Y,RR:B.OBB.,.W.O:=.O,B:..+;..BB.:::::::::::::::::::"
DATA "|L.LLL.::..L.L.....L.::.:.::;,..R.R..W..;...;,G+OOB'',B:OOBBB:..==,',;,RR:;,+;',RR:::BO:'..W.BB,,.;::..+;..BB.:::::::::::::::::::"
DATA "|LL..L.::...LL.....L.::.:.::;,..::::.W..,,..,,++OOB'',B:OOBBB:..==,',;,RR:;,+;',RR.B.OB:...W.B:,.+,B...+;..BB.:::::::::::::::::::"
DATA "|L....L::..LL.LL...L.::.:.B:;...R.R..W..;...;.G.OOB'',B:OOBBB:..==,',;,RR:;,+;',R::::BB:...W.B:,..;::..+;..BB.:::::::::::::::::::"
DATA "|L....L::.L.....LL.L.::.:.::,,..::::.W..,,..,,++BO:'',B:OOBBB:..==,',;,RR:;,+;',:R.B.BB:...W.B:,..,B...+;..BB.:::::::::::::::::::"
DATA "|L.....L:L........LL.:::::B:B:B:B:::.W.:::::B:B:B:B:BBB....................BBBB:B.W.::::::...::::::.W.B:BBBBB.::..............:::"
DATA "|L......LL........LLL::..............W.................OOOOOOOOOOOOOOOOOOOO.......W.......WLL.......W......BB.:.OOOOOOOOOOOOOO.::"
DATA "|L...LLLL.......LL...LL....,,B:....,.W.,.::..,+........O..................B.O:.....W...:.WWLLL...,.W......RBB.:.OOOOOOOOOOOOOO.::"
DATA "|.LLL....L....LL.....:.L.W.;.O:B:BB,.W.O.BB.O,O..W.'...O.BBBBBBBBBBBBBBBB.B.OB:::..W....WWWLLLL..O.W......OBB.:.OO..........OO.::"
DATA "|.L.:....L....L:B.....:,.W.,.B:B:........::..,+..W..,..O.BBBBBBBBBBBBBBBB.B.O:O.:.,.W..WWWRRRLLL..W.::.+G.RBB.:.O.BBBBBBBBBB.O.::"
DATA "|.L.B..:..L..LB......:.;.LW..B:B:..WWLLL.::..,+.WL.'.O.O.BB:::::BB:::::BB.B.BB:.:.O.W..LWLLRLLLL..W.::.BB+:BB.:.O.BB:BBBBBBB.O.::"
DATA "|.L.B.....L..LB...B...B,,.W..B:B:.WWWLLLL.:..,+.W...,..O.BB:B:B:BB::B:BBB.B.O:B.:.,,.W.LLLRRRLLL.W..::.+G.RBB.:.O.BBB:::::BB.O.::"
DATA "|.L.:....:.LL........B:;..LW.B:B.WWWLLLLLL...,.WL....'.O.BB::B:BBB:B:B:BB.B.BB:.:......LLLLLLL--.....:.+++:BB.:.O.BB:B:B::BB.O.::"
DATA "|.L.:.LLLLLLL........:B,.:.W.B:.WWWRRRRRLLL..,.W.......O.BB:B:B:BB::B:BBB.B.O:B...WWW..LLLLLL---..WWW..+G.RBB.:.O.BBB:B:B:BB.O.::"
DATA "|.L.:L......L......:.B:,.:.LW.:.WLLRRRRRLLL...WL.......O.BB::B:BBB:B:B:BB.B.BB..WW...WW.LLLL---.WW...WW..+:BB.:.O.BB:B:B::BB.O.::"
DATA "|.LLL........L....:..:B::::.LW..LLLLRRRLLL-..WL.::::::.O.BB:B:B:BB::B:BBB.B.B.WW..:::..W.......W..:::..WW.BBB.:.O.BBB:B:B:BB.O.::"
DATA "|.L.:........L...:.:.B:......LW.LLLLLRLLLLL.WL.........O.BB::B:BBB:B:B:BB.B..............LLLL-.............BB.:.O.BB:B:B::BB.O.::"
DATA "|.L.:.........L:::...::....B:.L.LLLLRRRLLL-.L....:.,,..O.BB:B:B:BB::B:BBB.B........WWWW.LLLL---.WWWW....+,BBB.:.O.BBB:B:B:BB.O.::"
DATA "|.L.:................B::..W.....LLLRRRRRL--.....W..OO..O.BB::B:BBB:B:B:BB.B.,;.+..W.....--Y-Y--.....W....;OBB.:.O.BB:B:B::BB.O.::"
DATA "|.L.:..........,..:..:..WWLWW...LLLRRRRR---...WWLWW....O.BB:B:B:BB::B:BBB.B.;,,B..W.:.:..-----...:..W...+,BBB.:.O.BBB:B:B:BB.O.::"
DATA "|.L...........BO..BB..WWLL.LLWW..LLLLLL---..WWLL.LLWW..O.BB::B:BBB:B:B:BB.B.;;.G.W..:..WW.---..W.:...W.+.;BBB.:.O.BB:B:B::BB.O.::"
DATA "|:L:........,.O,..:.WWLL.....LLWW.LL...--.WWLL..:..LLWW..BBBBBBBBBBBBBBBB.B.;,,+.W..:.W..,....:.W....W..+,BBB.:.O.BBB:B:B:BB.O.::"
DATA "|.....,:.+..,.B,....LL.....B:..LLW..LLL..WLL....::...LL..BBBBBBBBBBBBYYBB.B.;;..W.,.:.W..,....:.W...,.W..;BBB.:.O.BB:B:B::BB.O.::"
DATA "|..::.,O.+..O.B,..:...::..........LLLL---........:.,,..O.BBBBBBBBBBBBY:BB.B.;;,+.,,.:.W..,....:.W...,...+;BBB.:.O.BBBBB:B:BB.O.::"
DATA "|..B:.,:.O..,.B,...:.B::..WWWWWW.LLYL--Y--.WWWWWW..,,..O.BBBBBBBBBBBBBBBB.B.;;,G.;,,:.W..,....:.W..+,..++;BBB.:.O.BBBBBB::BB.O.::"
DATA "|..B:.,:.+..,.B,..:..:::.WLLLLLL.L-YR-RY--.LLLLLLW.:::.O.BB:::::BB:::::BB.B.BBBBB:B:B.W.:::::::.W.B:B:BBBBBBB.:.O.BBBBBBBBBB.O.::"
DATA "|.,::.,:.+..,.B,...:.B:..W.......---------.......W.....O.BB::B:BBB:B:B:BB.B...........W.........W..........BB.:.O.BBBBBBBBBB.O.::"
DATA "|.,::.,:.+..,.B,.::..:B.WL......W.-------.W...B:.LW..:.O.BB:B:B:BB::B:BBB.B.B+;.......W..::.....W...RR:++;RBB.:.O.BBBBBBBYYB.O.::"
DATA "|B,::.,:.+..,.B::....B:.W.O.,,.WLL..W-W..LLW..B:O.W..:.O.BB::B:BBB:B:B:BB.B.BO;..RR:.....Y.R.....,..YY:++;RBB.:.O.BBBBBBBYYB.O.::"
DATA "|.,::.,:.+..,::..:+..:.WL.+.O.WL..,,W.W.:..LW.B:,.LW.:.O.BB:B:B:BB::B:BBB.B.B+;=,RR:R:G++::O:...=,=,RR:++;RBB.:.O.BB:BBBBBBB.O.::"
DATA "|.,::.,:.+.::..B.OO..B.W..+.,.W...,,.,,.O.+.W.B:,,.W.R.O.BB::B:BBB:B:B:BB.B.B+;O,RR:O:OO+B:R:...=,O,RR:++;RBB.:.O.BB:::BBBBB.O.::"
DATA "|.,::.,:.::....B.O+...WL..+.,.W...,,.,,.:.+.W.B:,,.LW..O.BB:B:B:BB::B:BBB.B.B+;=,RR:R:GG+B:R:...=,=,RR:++;RBB.:.O.BBB:B:BBBB.O.::"
DATA "|.,::.,:::.....B+:+...L.::+.,.W...,,.,,.:.+.W.B:,,..L..O.BB::B:BBB:B:B:BB.B.B+;=,RR:R:GG+B:R:...=,=,RR:++;RBB.:.O.BB:B:B::BB.O.::"
DATA "|.,:::::..,.:.,BO:+..:..R.G.,.W...,,.,,.:.+.W.B:,,,,.:.O.BB:B:B:BB::B:BBB.B.B+;=,RR:R:GG+B:R:...=,=,RR:++;RBB.:.O.BBB:B:B:BB.O.::"
DATA "|.,:::....,.:.BB+:+..B::::++,.W...,,.,,.:.+.W.B:,;.=.R.O.BB::B:BBB:B:B:BB.B.B+;=,RR:R:GG+B:R:...=,=,RR:++;RBB.:.O.BB:B:B::BB.O.::"
DATA "|:::...,..,.:.OB+:+..BB:B:B:B.W.:::::::::::.W.::B:B:B:.O.BBBBBBBBBBBBBBBB.B.BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB.:.O.BBB:B:B:BB.O.::"
DATA "|:..,..,..,.:OYO+:+..:::.:.:..W.............W..:.:.:.:.O.BBBBBBBBBBBBBBBB.B.:::::::::::::::::::::::::::::::::.:.O.BB:B:B::BB.O.::"
DATA "|..:,..,..,.:OWO+:::..........W.............W..........O.BBBBBBBBBBBBBBBB.B...................................:.O.BBB:B:B:BB.O.::"
DATA "|:.OO.B,..,.:..B+::........:..L....:.:.:....L..:.:.::::....................:B:::.........::::::..::::::..:::::..O.BB:B:B::BB.O.::"
DATA "|:.O,.B,..,.:.W:::.:::::.::::.....:.:.:..........:::::::.::::::B.:::::::.B:B:B::.:::::::..::::::..::::::........O.BBB:B:B:BB.O.::"
DATA "|B.:,.B,..,.:.W::.:::::.::::::...:.:.:...:.:.:.:.:::::::.:::B:.:.........:B:.:B:..:::::::.:::::::..::::::..::::.O.BBBB:B::BB.O.::"
DATA "|:.:,.B,..,.::W..:::::.........::.:.:.:.:.:.:::.::::::::.B:B:.W..BB.......:.W.:B:.:::::::...........::::::..::::..BBBBB:B:BB.O.::"
DATA "|:.:,.B,..,:::W::::::.:::::::.:::::::.........................W....WWLLL....W...............:::::::..::::::..::::.BBBBBB::BB.O.::"
DATA "|:.:,.B,..:::.W::::..:::::::.:::::::.'''''''''''''''''''''''''.W.'.WLLLL.'.W.'''''''''''''''.:::::::.:::::::...:::..BBBBB:BB.O.::"
DATA "|:.:,.B...............::::::.:::::::.''OOOOOOOOOOOOOOOOOOOOOOO.W..WLRRRLL..W.OOOOOOOOOOOOOO''.::::::..::::::::..:::..BBBBBBB.O.::"
DATA "|:.:,..===============.::::.:::::::.''O''''''''''''''''''''''''.W.LLLRLLL.W.'''''''''''''''O''.::::::............::::.BBBBBB.O.::"
DATA "|:.:,..==WWWWWWWWWWWWW.:::.........'''O'''''''''''''''''''''''....LLRRRLL....''''''''''''''O'''.::::::..::::::::..::::.BBBBB.O.::"
DATA "|:.:::.===============.::.::::::::.''O''''''''''''''''''''''..WW..LLLLL--..WW..'''''''''''''O''.:::::::..::::::::..::::..BBB.O.::"
DATA "|:.:::...................::::::::.''O'''''''''''''''''''''..WW..WW.LL.--.WW..WW..''''''''''''O''.:::::::..::::::::..:::::.BB.O.::"
DATA "|::::.....;;;;;;;;;;;;;;;.::::::.'''O''''''''''''''''''''.WW.........L.........WW.'''''''''''O''.::::::::..::::::::..:::::.B.O.::"
DATA "|:::.::::.;;WWWWWWWWWWWWW.::::::.''O''''''''''''''''''''''..'.WWWW.LL---.WWWW.'..'''''''''''''O''.::::::::..::::::::.........O.::"
DATA "|::.:::::.;;;;;;;;;;;;;;;.:::::.''O''''''''''''''''''''''''''.W....LY-Y-....W.'''''''''''''''''O''.::::::::..::::::::..::::::..::"
DATA "|..:::::.................:::::.'''O'''''''''''''''''''''''''.W.'''.-----.'''.W.''''''''''''''''O''.:::::::::.:::::::::...::::::.."
DATA "|::::::.RRRRRRRRRRRRRRR.::::::.''O''''''''''''''''''''''''''.W.''.W.---.W.''.W.'''''''''''''''''O''.::::::::..::::::::::..:::::::"
DATA "|::::::.RRWWWWWWWWWWWWW.:::::.''O''''''''''''''''''''''''''.W.''.W.'...'.W.''.W.'''''''''''''''''O''...........::::::::::..::::::"
DATA "|:::::..RRRRRRRRRRRRRRR.:::::.''O''''''''''''''''''''''''''.W.''.W.'''''.W.''.W.'''''''''''''''''O''.:::::::::..::::::::::..:::::"
DATA "|::::.::...............:::::.''OOOOOOOOOOOOOOOOOOOOOOOOOOOOO.OOO.W.OOOOO.W.OOO.OOOOOOOOOOOOOOOOOOOO''.:::::::::..::::::::::..::::"
DATA "|:::.:::::::::::.:::::::::::.'''''''''''''''''''''''''''''''''''.W.'''''.W.''''''''''''''''''''''''''.::::::::::..::::::::::..:::"
DATA "|::::::::::::::::::::::::::::....................................W.......W............................:::::::::::.:::::::::::.::."
DATA "KEEP"

DATA "PICTURE","KITCHEN"
REM PICTURE KITCHEN
DATA "|--L-L-L-LLLLLLLLLLL.LL.-L--.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.LLLL-L-L-L---------"
DATA "|-L-L-L-LLLLLLLLLLLL.LL.-L--.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.LLLLL-L-L-L--------"
DATA "|--L-L-L-LLLLLLLLLLL.LL.-L--.L..LLLLLLLLLLL..LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL...LLL.LLL.LLL....LLLL-L-L-L---------"
DATA "|-L-L-L-LLLLLLLLLLLL.LL.-L--.LL...LL.L.LL...LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL......LL.....LL......LLLL-L-L-L--------"
DATA "|L-L-L-LLLLLLLLLLLLL.LL.-L--.LL.............LLLLLLLLLL.LLLLLLLLLLLLLLLLLLLLL.LLLLLLLLLLLL........L.Y.Y.L........LLLL-L-L-L-------"
DATA "|-L-L-L-LLLLLLLLLLLL.LL.-L--.LLL....Y.Y....LLLLLLLLL....LLLLL.LLLLLLL.LLLLL....LLLLLLLLLL.......................LLL-L-L-L--------"
DATA "|L-L-L-LLLLLLLLLLLLL.LL.-L--.LLL.LL.....LL.LLLLLLL...'...LLLL..LLLLL..LLLL...'...LLLLLLLL.LL..................L.LLLL-L-L-L-------"
DATA "|-L-L-L-LLLLLLLLLLLL.LL.-L--.LLLLLLLL.LLLLLLLLLL....'''...LLL...LLL...LLL...'''....LLLLLLLLL.LLL.L.....L.LLL..LLLLL-L-L-L--------"
DATA "|L-L-L-LLLLLLLLLLLLL.LL.-L--.LLLLLLLLLLLLLLLLLL..''.'''.'..LL.........LL..'.'''.''..LLLLLLLLLLLLLLLL.LLLLLLLL.LLLLLL-L-L-L-------"
DATA "|-L-L-LLLLLLLLLLLLLL.LL.-L--.LLLLLLLLLLLLLLLLL..''.''''.''..L.YY...YY.L..''.''''.''..LLLLLLLLLLLLLLLLLLLLLLLL.LLLLLLL-L-L-L------"
DATA "|L-L..............LL.LL......LLLLLLLLLLLLLLLLL.'''.''''.'''...YR...RY...'''.''''.'''.LL....................LL.L.........-L-------"
DATA "|-L.OOOOOOOOOOOOOO.L.LL.-L--.LLLLLLLLLLLLLLLL..''.'''''.''''...........''''.'''''.''...OOOOOOOOOOOOOOOOOOOO.L.LLLLLBL-L-........."
DATA "|L-.OOOOOOOOOOOOOO.L.LL.-L--.LLLLLLLLLLLLLLLL.'''.''''.'''''..W.....W..'''''.''''.'''..O..................B.L.LLLLLB-L-L-L-B-----"
DATA "|-L.OO..........OO.L.LL.-L--.LLLLLLLLLLLLLLLL.....'....'''''..W.....W..'''''....'......O.BBBBBBBBBBBBBBBB.B.L.LLLLLBL-L-L-LB-----"
DATA "|L-.O.BBBBBBBBBB.O.L.LL.-L--.L..LLLLLLLLLLL....LL....L..''''...........''''..L....LL...O.BBBBBBBBBBBBBBBB.B.L.LLLLLB-L-L-L-B-----"
DATA "|-L.O.BBBBBBB:BB.O.L.LL.-L--.LL...LL.L.LL...L.LLLL..LLL.......-.....-.......LLL..LLLL..O.BB:::::BB:::::BB.B.L.LLLLLBL-L-L-LB-----"
DATA "|L-.O.BB::::::BB.O.L.LL.-L--.LL.............LLLLLL.LLLL..LLL...-...-...LLL..LLLL.LLLLL.O.BB:B:B:BB::B:BBB.B.L.LLLLLB-L-L-L-B-----"
DATA "|-L.O.BB:B:B:BBB.O.L.LL.-L--.LLL....Y.Y....LLLLLLLLLLLL.LLLLLL.......LLLLLL.LLLLLLLLLL.O.BB::B:BBB:B:B:BB.B.L.LLLLLBL-L-L-LB-----"
DATA "|L-.O.BB::B:B:BB.O.L.LL.-L--.LLL.LL.....LL.LLLLLLLLLLLLLLLLLLLL.....LLLLLLLLLLLLLLLLLL.O.BB:B:B:BB::B:BBB.B.L.LLLL...L-L-L-B-----"
DATA "|-L.O.BB:B:B:BBB.O.L.LL.-L--.LLLLLLLL.LLLLLLLLLLLLLLLLLLLLLLLLL.LLL.LLLLLLLLLLLLLLLLLL.O.BB::B:BBB:B:B:BB.B.L.LLL.OOO.L-L-LB-----"
DATA "|L-.O.BB::B:B:BB.O.L.LL.-L--.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.O.BB:B:B:BB::B:BBB.B.L.LL.OOBOO.L-L-B-----"
DATA "|-L.O.BB:B:B:BBB.O.L.LL.-L--.LLLLLLLLLLLLL...LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.O.BB::B:BBB:B:B:BB.B.L.L.OOBBBOO.L-LB-----"
DATA "|L-.O.BB::B:B:BB.O.L.LL.-L--.LLLLLLLL.............LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.O.BB:B:B:BB::B:BBB.B.L.L.OBBBBBO.-L...----"
DATA "|-L.O.BB:B:B:BBB.O.L.LL.-L--.LLLLLLL.OOOOOOOOOOOOO.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.O.BB::B:BBB:B:B:BB.B.L.L.OOBBBOO.L.OOO.---"
DATA "|L-.O.BB::B:B:BB.O.L.LL.-L--.LLLLLLLL.............LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.O.BB:B:B:BB::B:BBB.B.L.LL.OOBOO.L.OBBBO.--"
DATA "|-L.O.BB:B:B:BBB.O.,.;;.-L--.;;;;;;;..YYOOOOOOOOB..;;;;;;;;.;;;;;;;;;;;;;;;;;;;;;;;;;;.O.BB::B:BBB:B:B:BB.B.;.;;L.OOO.L.OBBBBBO.-"
DATA "|L-.O.BB::B:B:BB.O.,.;;.-L--.;;;;C;C;.OOOOOOOOOBB.C;CCCC;C.G.;CCCC;CCCC;CCC......;CCCC.O.BBBBBBBBBBBBBBBB.B.;.,,;;...L.OBBBBBBBO."
DATA "|-L.O.BB:B:B:BBB.O.,.;;.-L--.;C;C;C;;.OOOBOBOBBBB.C;CCCC;C.G.;CCCC;CCCC;CC.WWWWWL.CCCC.O.BBBBBBBBBBBBYYBB.B.;.;,,,,;;-.OBBBBBBBO."
DATA "|L-.O.BB::B:BBBB.O.,.;;.-L--.;;;;C;C;.OOBBBBBBBBB.C;CCCC;.GG+.CCCC;CCCC;CC.LLLLL-.CCCC.O.BBBBBBBBBBBBY:BB.B.;.;;;;,,,,.OBBBBBBBO."
DATA "|-L.O.BB:BBBBBBB.O.,.;;.-L--.;;;C;C;;.OBBBBBBBBBB.C;CCCC;.GW+.CCCC;CCCC;C.WWWWWWLL.CC;.O.BBBBBBBBBBBBBBBB.B.;.;;;;,;,,,.OBBBBBO.-"
DATA "|--.O.BBBBBBBBBB.O.,.;;..............................;;..............................;.O.BB:::::BB:::::BB.B.;.;;;;,;;,;,.OBBBO.--"
DATA "|-;.O.BBBBBBBBBB.O.,.;.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLL..WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW..O.BB::B:BBB:B:B:BB.B.;.,;;;,;;,;;,.OOO.;,-"
DATA "|,;.O.BYYBBBBBBB.O.,.;.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLL..WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW..O.BB:B:B:BB::B:BBB.B.;.;,,;,;;,;;,;...,,,,"
DATA "|,,.O.BYYBBBBBBB.O.,.;;..............................CC..............................;.O.BB::B:BBB:B:B:BB.B.;.;;;,,;;,;;,;;,;;,,,"
DATA "|,;.O.BBBBBBB:BB.O.,.;;;.----W---W---W-------W-----.CCC.BBBBBBBBBBBBBBBBBBBBBBBBBBBB.C.O.BB:B:B:BB::B:BBB.B.;.;;;;,,,,;;,;;,;;,,,"
DATA "|,;.O.BBBBB::BBB.O.,.;;;.--------------------------.;;;.BB:::::::::::BB:::::::::::BB.;.O.BB::B:BBB:B:B:BB.B.;.;;;;,;;,,;,;;,;,;,;"
DATA "|,;.O.BBB:::B:BB.O.,.;;;.---...........---......---.CCC.BB::B:B:B:B:BBB:B:B:B:B:B:BB.C.O.BB:B:B:BB::B:BBB.B.;.,;;;,;;,;,,;;,;;,,,"
DATA "|,;.O.BB:B:B:BBB.O.,.;;;.--.RR.RR.RR.RR.-.,,,,,,.--.CCC.BB:B:B:B:B:B:BB::B:B:B:B:BBB.;.O.BB::B:BBB:B:B:BB.B.;.;,;;,;;,;;,,,,;,;,;"
DATA "|,;.O.BB::B:B:BB.O.,.;;;.--.RR.RR.RR.RR.-.,,,,,,.--.CCC.BB::B:B:B:B:BBB:B:B:B:B:B:BB.C.O.BB:B:B:BB::B:BBB.B.;.;;,,,;;,;;,;,,,;,,,"
DATA "|,;.O.BB:B:B:BBB.O.,.;;;.--.RR.RO.OR.RR.-.,LLLL,.--.CCC.BB:B:B:B:B:Y:BB:YB:B:B:B:BBB.;.O.BB::B:BBB:B:B:BB.B.;.;;;;,,;,;;,;;,,,,,;"
DATA "|,,.O.BB::B:B:BB.O.,.;;;.--.RO.RO.OR.OO.-.,,,,,,.--.;;;.BB::B:B:B:B:BBB:B:B:B:B:B:BB.;.O.BBBBBBBBBBBBBBBB.B.;.;;;;,,,,;;,;;,,;,,,"
DATA "|,;.O.BB:B:B:BBB.O.,.---.--.RO.OO.OO.OO.-.,,,,,,.--.---.BB:B:B:B:B:B:BB::B:B:B:B:BBB.-.O.BBBBBBBBBBBBBBBB.B.-.;;;;,;;,,;,;;,;,;,,"
DATA "|,;.O.BB::B:B:BB.O.-.....--.RO.YY.YY.YO.-.,,,,,,.--.....BB::B:B:B:B:BBB:B:B:B:B:B:BB...O.BBBBBBBBBBBBBBBB.B...-,;;,;;,,,,;;,,;,,,"
DATA "|,;.O.BB:B:B:BBB.O...:::.--.RO.YY.YY.YO.-.,,,,,,.--.BB:.BB:B:B:B:B:B:BB::B:B:B:B:BBB.::......................:.-,;,;;,;;,,;,;,;,;"
DATA "|,;.O.BB::B:B:BB.O.:.....--.OO.OO.OO.OO.-.,,,,,,.--.::B.BBBBBBBBBBBBBBBBBBBBBBBBBBBB.BB:::::::::.:.B:B:B:B::::..--,;;,;;,;,,,;,,,"
DATA "|,;.O.BB:B:B:BBB.O.......---...........---......---.:BB.BBBBBBBBBBBBBBBBBBBBBBBBBBBB.BBB:::::::::.:.B:B:B:B::::..--,;,;;,,;,,,;,;"
DATA "|,;.O.BB::B:BBBB.......:.--------------------------.:BBB............................BBBBB...::::::.:.B:B:B:B:::....-,,;;,;,,,,,,,"
DATA "|,,.O.BB:B:BBBBB.:::::::.--------------------------.B::::::::::::BBBBBBBBBBBB::::::::::..YYY..BBBBB:B::.:.:....+..:.--,;,,;,;,,,,"
DATA "|,,.O.BB:BBBBB..:::::::B.---....................---...:::::::::::BBBBBBBBBBBB::::......YYYYYYY...............RRRR..:.--,,;,,,;,,,"
DATA "|,;.O.BBBBBBB..::::::::..---...........::::::::.---......::::::::BBBBBBBBBBBBB::.OOO.YYYYYYYYYY.OOOOOOOOOOOO.RWRR...:..--,;,;,;,,"
DATA "|,,.O.BBBBBB.::::::::..:.---...........::::::::.---.......:::::::BBBBBBBBBBBBB::.OOO.OOBOOOOBOO.OOO..........RRR:....::.--,,,;,,,"
DATA "|,;.O.BBBB..................:.::::::::..............:::::BBBBBBBB:::::::::::::B.OOOO.OOOOBOOOOO.OO.WWWWWWL:::.R:.O..:::..--,;,,,,"
DATA "|,,.O.BBB............:.:::.:.:.::::::..............:::BBBBBBBBBBB:::::::::::::.OOOOOO..........OOOO.LLLLLL...O..OOOO.:::..---,,,,"
DATA "|,;.O.BB..............::B:B:B:BBB::::.........:::::BBBBBBBBBBBBBB:::::::::::::.OOOOOOOOOOOOOOOOOOOOO......OOOOOOOOOOO.:::...--,,,"
DATA "|,,.O.B..............::B:B:B:BBBBBBB:::::::::::::::BBBBBBBBBBBBBB::::::::::::.OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO.:::...--,,"
DATA "|--.O..::::::::::::::.:.:.:.:.::::::BBBBBBBBBBBBBB:::::::::::::::BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB....:.---"
DATA "|--..:::::::::::::::.:.:.:.:.::::::BBBBBBBBBBBBBBB:::::::::::::::BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB.....:.--"
DATA "|...:::::::::::::::...:.:.:.:.::::BBBBBBBBBBBBBBBB:::::::::::::::BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB......:.."
DATA "|..:::::::::::::::...:.:.:.:.:::::BBBBBBBBBBBBBBB::::::::::::::::BBBBBBBBBBBBBBB.:::.:::::::::::BBBBBB:B:B:B:B::..:::..........:."
DATA "|.:.:::::::::::::.....:.:.:.:.:::BBBBBBBBBBBBBBBB::::::::::::::::BBBBBBBBBBBBBBB.:::.::::::::::::BBBB:B:B:B:B::::.:::............"
DATA "|:.:::::::::::::.....:.:.:.:.:.:BBBBBBBBBBBBBBBBB::::::::::::::::BBBBBBBBBBBBBBB.:::.::::::::::::BBB:B:B:B:B:B:::.:::............"
DATA "|..............:::::::B:B:B:B:BB::::::::::::::::BBBBBBBBBBBBBBBBB:::::::::::::::.:::.BBBBBBBBBBBBB:::.:.:.:.:.....:::.:::::::::.:"
DATA "|.............:::::::::B:B:B:B::::::::::::::::::BBBBBBBBBBBBBBBBB:::::::::::::::.:::.BBBBBBBBBBBBBB:.:.:.:.:......:::.::::::::::."
DATA "|............:::::::::B:B:B:B:B.::::::::::::::::BBBBBBBBBBBBBBBBB:::::::::::::::.:::.BBBBBBBBBBBBBB.:.:.:.:.:.....:::.:::::::::.:"
DATA "KEEP"

DATA "PICTURE","DINING ROOM"
REM PICTURE DINING_ROOM
DATA "|LLLLLLL'.'.'.'...................L............-................O..................................W................'.'.'LLLLLLLL"
DATA "|LLL.'LLLLLLLLLLLL.L.'.'.'.'.'.'.'.'.'.'.'.'.'.'-'.'.'.'.W.'.'.'O'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.'.L.LLLLLLLLLLLLL.,.'LLL"
DATA "|LL.LLL.'.'.L.'.'.LLLLLL..........'.,.'.........-.'.L.'.,.'.'.'.O.'.'.'.'.'.,.'.'...........'.'.......LLLLLLL.'.'.'L'.'.'.L.'LLLL"
DATA "|L.L.'LL.'.L.'.'.L.'.OOLOOOOOOOOOOOOOOOOOOOOOOOOO-OO.'.'.'.'.'.'O'.'.'.'.'.'.'OOOOOOOOOOOOOOOOOOOOOOOLOOOOOOL..'.'-L.,.'.'LLL'L'L"
DATA "|L,L'L'.L.'L'.'''L''.'.++;++;++;++.LLL.+L++;++;++-.'L''''''''L''OL,''''''''''''.++L++;++;++.LLL.+;++;++;++;.'L''''''L.'.'LLLLL'.L"
DATA "|L.LL'.'.LLL.',,L'''.'.++;++;++-++.,.,.+L++;++;++;-'''''''''''''L,','''''''''''.++;++;++;++.,.,.+;++;++;W+;.'L''''''L'.'L'.'LL.'L"
DATA "|LL.L.'.'.LLL.''L'''.'.++;++;++;++.=.=.+;++;++;++;-''W'''''W''''O',''W-L'''W'L'.++;++;++;++.,.,.+;++;++;++;.'.L'''''L.LL'.'.LLLLL"
DATA "|,L'.L.'LL.'.L''L'''.'.++;++;++;++.,.,.+;++;++;++W.-'W'''''W''''O',''W''W''W'''.++;++;++;++.=.=.+;++;++;++;.'.L'''''LL.'.'.'L'.LL"
DATA "|.L.'LL.L.'.'.LLL'',.'.++;++;++;+.,=LWC.;++;++;++;.-'W'',''W''''O''''W'''''W,''.++;++;++;+.=,.,=.;W+;++;++;.'.L''''LLLL.'.'L'.'L'"
DATA "|'L'.'LL.'.'.'''LL',.'.++;++;+L;+.==.WW.;++;++;++L.'-W'',''W''''O-'''W'''''W,''.++;++;++L+.==.W=.;++;++;++;.'.L'''L'.'.L.'L,.'.L."
DATA "|.L.LLLL'.'.'.LL''LL.'.++;++;++;+.=W.WW.;++;++;++;.'-O',','Y''''O''''Y''-''O','.++;W+;++;-.==.==.;++;++;++;.'.L'LL'''.'.L.L.'.'L'"
DATA "|'LL.'.L.,.'LL''''''L'.++;++;++;+.=C.WW.;++;++;++;.''-'','''Y''YOB''Y''''''O,''.++;++;++;+.==.==.;++;++;++;.'.LL,'''.'.'LL.'.'.L."
DATA "|.L.'.'.L.'L'.''''',.'.++;++;++;.==C.WCC.++;++;++;.'''O','''Y''YOB''Y''''''O,''.++;++;++;.===.===.++;++;++;.'L''LL'''.'.LLLLL.'L'"
DATA "|'L'.'.'.L.L.'''''-,.'.++;++;++.====.CCC.++;++;++;.'''O''''''YOYOBOY''''''O''''.++;++;++.===W.===.++;++;++;LL.''''LL.'.'L'.,-LLL."
DATA "|.L.'.'.'LL.'.''''''.'.++;++;++.=W==.LCC=.+;++;++;.''''OOOOOOO''O',OOOOOOO'''''.++;++;++.====.====.L;++;++L.'.'''''L'.'L'.'.'.'L'"
DATA "|'L'.'LLLLL'.'''''''.'.++;++;+.=====.=====.;++;++;.'''''''''''''C,','''''''''''.++;++;+.=====.=====.;++;++;.'.''''''L,L'.'.'.'.L."
DATA "|.L.'L'.'.L.'.',''''.'.++;++;.======.======.++;++;.''''C'''''''''',''''''C'''''.++;++;.======.======.++;+-;.'.''''''L.L.'.'.'.'L'"
DATA "|,.LL'.'.'.L.','''''.'.++;++;.......W.......++;++;.''''''''C'''''',''C'''''''''.++;++;...............++;++;.'.''''''.L.'.'.'.'.L."
DATA "|.LL'.'.'.'L'.''''''.'.++;++W=======.=======.+;++;.''''L,''''''''''''W'''''',''.++;++.======W.=======.+;++;.'.'''''''LLLLLL.'.'L'"
DATA "|'.L.'.'.'.'L'''''',.'.YYYYY.=======.===..==.YYYYY.'''''..''''''''''''''..'',''.YYYYY.==..==W.=======.YYYYY.'.''''''L,.'.'.LL'.L."
DATA "|.'L'.'.'.'.'.''''',.'.++;++.=======.=..BB...+;++;.'''..BB..''''''''''..BB..','.++;++...BB..=L=======.+;++;.'.'''''L'.'.'.'.'LL.'"
DATA "|,.L.'.'.'.'.'''''''.'.++;++.=======..BBBBBB.+;++;.''.BBBBBB.''''''''.BBBBBB.''.++;++.BBBBBB..=====-=.+;++;.'.'',''L.'.'.'.'.'LL."
DATA "|.'L'.'.'.'.'.''''',.'.++;++.=-====W.OBBBBBBB.;++;.'.OBBBBBBB.''''''.OBBBBBBB.'.++;+.OBBBBBBB.==L====.+;++;.'.'','L''.'.'.'.W.L.'"
DATA "|'.'.'.'.'.'.''''''-.'.++;++.======L.OBRRRRBB.;++;.'LOBRRRRBB.'''','.OBRRRRBB.'.++;+.OBRRRRBB.======.++;++;L'.''''''.'.'.'.,.'L'."
DATA "|.'.'.'.,.'.'.''''''.'.++;++;.======.OBRRRRBB.;++;.'.OBRRRRBB.'''','.OBRRRRBB.'.++;+.OBRRRRBB.======.++;++;.'.'''''''.'.'.'.'.L.'"
DATA "|'.'.'.'.'.'.'''''''.'.++;++;L==W==L.OBRRRRBB.;++;.'.OBRRRRBWW''',',.OBRRRRBB.'.++;+.OBRRRR-B.======.++;++;.'.''''''.'.'.'.'.'L'."
DATA "|.'.'.'.'.'.'.''''''.'.++;++;.======.OBRRRRBB.;++;.'.OBRRRRBB.'''','.OBRRRRBB.'.++;+.OBRRRRBB.======.++;+-;.'.'''''''.'.'.'.'.LL'"
DATA "|'.'.'.'.'.'.'''''''.'.++;++;.LLLLLL.OBRRRRBB.;++;.'.OBRRRRBB.'''','.OBRRRRBB.'.++;+.OBRRRRBB.LLLWLL.++;++;.'.''''''.,.'.'.,.'.'."
DATA "|.'.'.'.'.'.'.,,''''.'.++;L+;+.......OBRRRRBB.;++;.'.OBRRRRBB.''''''.OBRRRRBB.'.++;+.OBRRRRBB.......;++;++;.'.'''''',.'.'.'.'.'.'"
DATA "|'.'.'.'.'.'.'''''',.'.++;++;W.'''''.OBRRRRBB.;YYO.'.OBRRRRBB.''''''.OBRRRRBB.'.YYO+.OBRRRRBB.'',''.;++W++W.'.''''''.'.'.'.'.'.'."
DATA "|.'.'.'.'.'.'.''''',.B.++;++;+.BBBBB.OBRRRRBBL;YOB.B.OBRRRRBB.BBBBBB.OBRRRRBB.B.YLB+.OBRRRRBB.BBBBB.;++;+W;.B.'''''''.'.'.'.-.'.'"
DATA "|,.'.'.'.'.'.''''''B...++;++;+.......OBRRRRBB.;+O;...OBRRRRBB........OBRRRRBBL..+O;+.OBRRRRBB......WL++;++;...B'''''.,.'.'.'.'.'."
DATA "|.'.'.'.'.'.'.'''BB..:.++;++;+.:::..............O............L...................O..............::.+;++;++;.:..BB''''.'.'.'.'.'.'"
DATA "|'.'.'L'.'.'.''BB..:.::-+;++;+.::.WWWWWWWWLWWWWYOBLWWWLWWWWWWWWWWLWWWWWWWWWLLWWWYOBWWWWWWLWWWLWW.::.;++;++.::.:..BB'.'.'.'.'.'.'."
DATA "|.'.'.'.'.'-'BB..:::.............WWWWWW====WLWWLWWWWWWW====WWWWWWWWLLWW====WWWWWWLWWWWW====WWLWWW.............:::..BB.'.'.'.'.'.'"
DATA "|,.'.'.'L'.BB..::::...::::::-:.WWWWWW==CCCC==WWWWLWWW==CCCC==WWLWWLLL==CCCC==WWWWWWWW==CCCC==WWLWW..::.::::::.L::::..BB'.'.,.'.'."
DATA "|.'.'.'.'BB...::L:.:..:::::::.WWWWLWLWW====WLWWWWWWWWWW====WWWWLLWWLW-W====WWWLWLLWWWWL====WWWWLWWLW.:.::::::.:.::::...BW.'.'.'.'"
DATA "|'.'.'.BBB..:::W.:::..::::::.WWWWLWWWWLWWWLWLWLWLWWWW........................WWLWWLWWWWWWWWWWWWWWWWWW..::::::.::.:::::..BBB,.'.'."
DATA "|.'.'BBB..::::..:L::..:::::LLLLLLLLLLLLLLLLLLLLLLLLL.OOOOOOOOOOOOOOOOOOOOOOOO.LLLLLLLLLLLLLLLLLLLLLLLLL::::::.::::W.::::..BBB.'.'"
DATA "|'.BBB..:::::.::::::.::::::LLLLLLLLLLLLLLLLLLLLLLLLL.OOOOOOOOOOOOOOOOOOOOOOOO.LLLLLLLLLLLLLLLLLLLLLLLLL::::::.::::::.:::::..BBB'."
DATA "|BBB..:::::.:.::::::.::::::LLL-LLLLL-LLLLL-....L-LLL.OOOOOOOOOOOOOOOOOOOOOOOO.-LLLL...LLLL-L-LLL-LLLLL-::::::.:::::::.::::::..BWB"
DATA "|B..:::::..::.::::::.......LLL-LLLLL-LLLLL.OOOO..LLL.OOOOOOOOOOOOOOOOOOOOOOOO.-LL..OOO.LLL-LLLLL-LLLLL-.......:::::::::..:::::..B"
DATA "|..::::...:::.:::::........LLL-LLLLL-LLLLL.OOOOOO...L.OOOOOOOOOOOOOOOOOOOOOO.L...OOOOOO.LL-LLLLL-LLLLL-........:::::::::...::::.."
DATA "|::::::.:::::.::::........:LLL-LLLLL-LLLL.OOOOOOOOOO.......................O..OOOOOOOOOO.L-LLLLL-LLLLL-..:::::..::::::::::.::::::"
DATA "|:::..:.:::::L::...:::::.::LL.BLLLL::LLL.OOOOOOOOOOOO.BBBBBBBBBBBBBBBBBBBBB..OOOOOOOOOOOO.:LLLL:.LLLL:W:..........:::::::::::.:::"
DATA "|:...::.:::::::...:::::.:::::.BBB.:::::.OOOOOOOOOOOOO.:BBBBBBBBBBBBBBBBBBBBB.OOOOOOOOOOOO.::::::.BBB.::::..:::::...::::::L:::...:"
DATA "|..::::.::::::...:::::........BBB.......OOOOOOOOOOOO.:BBBBBBBBBBBBBBBBBBBBB:.OOOOOOOOOOOOO.......BBB.:::::..:::::...:::::::::::L."
DATA "|:-::::.::::...::::::.::......BBB......OOOOOOOOOOOOO.B:BBBBBBBBBBBBBBBBBBB:B:.OOOOOOOOOOOOO......BBB.....::..::::::...:::::::::::"
DATA "|::::::.:::...:::::..:........BBB......OOOOOOOOOOOO.B:B:BBBBBBBBBBBBBBBBBBB:B.OOOOOOOOOOOOO......BBB.......:...:::::...::::::::::"
DATA "|::::::::....:::::.:::::......BBB........OOOOOOOOOO.:B:B:::::::::::::::::B:B:B.OOOOOOOOOO........BBB.....:::::..:::::....::::::::"
DATA "|:::::-:...::L:::.:::::::::.:L..............OOOOOO.:B:B:::::::::::::::::::B:B:.OOOOOOO..............:............::::::...:::::::"
DATA "|::::::...:::::W.:::::::::..........::::::::...OOO.B:B:::::::::::::::::::::B:B:.OOO...-::::::.::::::::..::::::::..::::::...::::::"
DATA "|::::....::::::.::::::-::.:::::::::.::::::::.::....................................-.-:-:::::..::::::::L.L:::::::..::::::....::::"
DATA "|:::....::::::.:::::-:-:.L::::::::.:::::::::.:::-.YYYYYYYYYYYYYBBBBYYYYYYYYYYYYY.:-:,:-:-:::::..::::::::-.-::L::::..::::::....:::"
DATA "|::...........:::-:LLLLL:-:::::::.::::::::::.::-:.OOOOOOOOOOOOOBBBBOOOOOOOOOOOOO.-:-.,.,.,......:::::L:LLLLL:-:::::..:::::::.-.::"
DATA "|....:::::::.::--LLLLLLLLL-::::::.:::::::::.::::-.OOOOOOOOOOOOOBBBBOOOOOOOOOOOOO.:-:-.-:-:-::::..:::-LLLLLLLLL-:::::............."
DATA "|...:::::::.:::::-LLLLLLLL::::::............:::::.OOOOOOOOOOOOOBBBBOOOOO:OOO:OOO.-:-:,.-:-:-::::..:-LLLLLLLLLL--:::::..::::-::..."
DATA "|..::::::..-::::LLLLLLL----:::-.::::::::::.::::::.OOOOOOOOOOOOOBBBBOOOO:::O:::OO.:-:-:,:-:-:-::::.::LL-LLLLLLLL:-:::::...::::::.."
DATA "|:::::::.::-:---:-:LLL--:--::::-LLL:::::::.::::::.OOOOOOOOOOOOOOOOOOOOOO:OOO:OOO.-:-:-.,:-:-:-:::..-LLLLLLLL---LLL:-::::..:::::::"
DATA "|:::-::.::-LLLLL-::.-:-:::::::LLLLL::::::.:::::::.OOOOOOOOOOOOOOOOOOOOOO:OOO:OOO..,.-:-.-:-:-:-:::.--LLLLLL--LL-LLL--::::..::::::"
DATA "|:::::...-LLLLL-L-.:::L::::::LLLLLLL:::::.:::::...OOOOOOOOOOOOOOOOOOOOOOOOOOOOOO.,.,.,...-:-:-:-:::.:-:L-L-L:LLL-LLL::::::..:::::"
DATA "|::::.::::-LLLL--.:::::::::::.-LLLL:::::.:::::....OBOBOBOBOBOBOBOBOBOBOBOBOBOBOB..,.,.,..:-:-:-:-::..:::-:-:-LLLL----::::::..::::"
DATA "|:::.:::::-L:L:-.:::::::::::.:L-:L::::::..........BOBOBOBOBOBOBOBOBOBOBOBOBOBOBO.,.,.,.,.-:-:-:-:-::..:L:::::-:L--:-::::::::..:::"
DATA "|:::::::::::::::::::::::::::::::::::::::.:::::::::..............................,.,.-:-:,:-:-:-:-:-:-.:::::::::L-.:::::::::::.::."
DATA "KEEP"

DATA "PICTURE","VAULT"
REM PICTURE VAULT
DATA "|,,.,,,,,,,.,,,,,.,,.LL-----,.,,,,,,,=,=,=,=,=,=,===========,===========,===========,===========,,,,.LL-----,.,,,.,,,,,,.,,,,,,,,"
DATA "|.,.,,,,,,,.,,,,,.,,.LL------.,,,,,,,,,......,,,,,,,,,,,,,,,,,......,,,,,,,,,,,,,,,,,......,,,,,,,,,.LL------.,,,.,,,,,,.,,,,,,,,"
DATA "|,..,,,,,,,.,,,,,.,,.LL-----,.,,,,,,,..------..,,,,,,,,,,,,,..------..,,,,,,,,,,,,,..------..,,,,,,,.LL-----,.,,,.,,,,,,.,,,,,,,,"
DATA "|.,.,,,,,,,.,,,,,.,,.LL------.,,,,,,.----------.,,,,,,,,,,,.----------.,,,,,,,,,,,.----------.,,,,,,.LL------.,,,.,,,,,,.,,,,,,,,"
DATA "|,..,,,,,,,.,,,,,.,,.LL-----,.,,,,,.----,..,----.,,,,,,,,,.----,..,----.,,,,,,,,,.----,..,----.,,,,,.LL-----,.,,,.,,,,,,.,,,,,,,,"
DATA "|....................LL------..,,,.---..,..,..---.,,,,,,,.---..,..,..---.,,,,,,,.---..,..,..---.,,,,.LL------...................."
DATA "|,,,,,,.,,,,,,.,,,,,..........,=,.---,..,..,..,---.===,=.---,..,..,..,---.====,.---,..,..,..,---.===..........,,,,,,,.,,,,,,.,,,,"
DATA "|...,.,.,,,,,,.,,,,,.LL------.,,,.--.,..,..,..,.--.,,,,=.--.,..,..,..,.--.====,.--.,..,..,..,.--.,,,.LL------.,,,,,,,.,,,.,...,.."
DATA "|..,.,..,:,:,:.,,,,,.LL-----,.,,.---.,..,..,..,.---.,,,.---.,..,..,..,.---.===.---.,..,..,..,.---.,,.LL-----,.,,,,,,,.,,,,.....,."
DATA "|...:.:.:,:,:,.,:,,,.LL------.,,.--..,..,..,..,..--.,,,.--..,..,..,..,..--.===.--..,..,..,..,..--.,,.LL------.,,,,,,,.,,,,.LLL..."
DATA "|..:.:..,:,:,:.:,:,,.LL-----,.,,.--,,,,,,,,,,,,,,--.,,,.--,,,,,,,,,,,,,,--.===.--,,,,,,,,,,,,,,--.,,.LL-----,.,,,,,,,.,,..LLLLL.."
DATA "|.:.:.:.:,:,:,.,:,:,.LL------.,,.--..,..,..,..,..--.,,,.--..,..,..,..,..--.,,,.--..,..,..,..,..--.,,.LL------.,,,,,,,.,.LLL...LL."
DATA "|..:.:..,:...........LL-----,.==.--..,..,..,..,..--.===.--..,..,..,..,..--.===.--..,..,..,..,..--.,,.LL-----,.,,.......LLL.BBB.L."
DATA "|.........:.:,:,:.:,..........,,.--..,..,..,..,..--.===.--..,..,..,..,..--.===.--..,..,..,..,..--.,,..........,,,.,,,,.LL.B:BB:.L"
DATA "|:,.,:,:,:,.,:,:,.,:.LL-----,.,,.--..,..,..,..,..--.===.--..,..,..,..,..--.===.--..,..,.....,..--.,,.LL-----,.,,,.,,,,.L.BB:BB:B."
DATA "|.:.:,:,:,:.:,:,:.:,.LL------.....-..,..,..,..,..--.===.--..,..,..,..,..--.===.--..,...WWWWL...--.,,.LL------.,,,.,,,,.L.BB:BB:BB"
DATA "|:..,:,:,:R.,:,:,.,:.LL-----.WWWWL...,..,..,..,..--.===.--..,..,..,..,..--.===.--..,..WWWWWWL..--.,,.LL-----,.,,,.,,,,.L.BB:BB:BB"
DATA "|.:.:,:,:,OR:,:,:.:,.LL----.WWWWWWL..,..,..,..,..--.,,,.--..,..,..,..,..--.,,,.--..,.WWWWWWWWL.--.,,.LL------.,,,.,,,,.L.BB:BB:BB"
DATA "|:..,:,:,RYR,:,:,....LL---.WWWWWWWWL.,..,..,..,..--.==,.--.....,..,..,..--.===.--..,.W..WW..WL.--.==.LL-----,.....,,,,.L.BB:BB:BB"
DATA "|.:.:,:,ROYOR....,:,.LL---.W..WW..WL.,..,..,..,..--.==,.-.WWWWL...,..,..--.===.--..,.W.RWW.RWL.--.,,.LL------.,........L.BB:BB:BB"
DATA "|:..,:,:RYWYR:.:,:,:.......W.RWW.RWL.,..,..,..,..--.==,..WWWWWWL..,..,..--.===.--..,.WWW..WWWL.--.,,..........,.,,,,,..L...:BB:BB"
DATA "|.:.....:OWO:,.,:,:,.LL---.WWW..WWWL.,;.,.;,;.,.;--.==,.WWWWWWWWL.,.;,;.--.===.--.;,;.WWWWWWL.;--.,,.LL------.,.,,,,,..L.BB....BB"
DATA "|..:,:,..-L-.:.:,:,:.LL----.WWWWWWL..,.;,;.,.;,;.--.==,.W..WW..WL.,;.,.;--.===.--;.,..W.W.W.L..--.,,.LL-----,.,.,,,,,..L.BB:BB:.."
DATA "|,:.:,:.:.B.:,.,:,:,.LL----.W.W.W.L.;,;.,.;,;.,.;--.,,,.W.RWW.RWL.,.;,;.--.,,,.--.;,;......LL.;--.,,.LL------.,.,,,,,..L.BB:BB:BB"
DATA "|:.:,:,.,.B.,:.:,:...LL----......LL..,.;,;.,.;,;.--.===.WWW..WWWL.,;.,.;--.===.--;.,..WWWWWL.;.--.==.LL-----,...,,,,,..L.BB:BB:BB"
DATA "|.:.:,:.:.:.:,....:,.LL----.WWWWWL..;,;.,.;,;.,.;--.===..WWWWWWL..,.;,..--.===.--.;,;.....L....--.,,.LL------.,....,,..L.BB:BB:BB"
DATA "|:.:,:,.,:.:,..W..,:.LL-----....L....,.;,;.,.;,;.--.===..W.W.W.L.;,;..W.--.===.--;.,..WWWWWWWWL.-.,,.LL-----,.,,,......L.BB:BB:BB"
DATA "|.:.:,:.:,...,..W.:,........WWWWWWWWL.;;,;;,;;,;;--.===.......LL.;,;;..W.-.===.--;;,.W....W....L..,,..........,,,.,,...L.BB:BB:BB"
DATA "|:.:,:,...,.,.WWWL...LL---.W....W....L.;,;;,;;,;;--.===..WWWWWL.;;,;.WWWL..===.--;;,..WWWWWWWLL...,,.LL-----,.,,,.,,,,.L.BB:BB:BB"
DATA "|.:....,:,:.:,..WWWL..L-..W.WWWWWWWLL..;,;;,;;,;;--.,,,.-....L....,;;..W.W.,,,.--;..W.....W.....L.,,.LL------.,,,.,,,,.L.BB:BB:BB"
DATA "|,..,:,:,:,.,:.W..WWWL..WWW.....W.....L.,;;,.;,;;--.==,..WWWWWWWWL.;;.W...W....--.WWL.WWWWWWWLL.W.==.LL-----,..,,.,,,,.L.BB:BB:BB"
DATA "|.,.:,:,:,:.:,:.:...WWWWWL..WWWWWWWLL.W.....W......,=,,.W....W....L.....WWWWWL...WWL......W.....WL.,.LL------.,...,,,,.L.BB:BB:BB"
DATA "|,,..,,:,:,.,:,..,,,..WL..-.....W.....WL.,,..W..,=,=,=...WWWWWWWLL.L...W..WWWWWWWL..=.WWWWWWWLL..W.,.LL-----,.,,...,,,.L.BY:BB:BB"
DATA "|,,.,,,,,,,.,..,,,,,.L..---.WWWWWWWLL..W.,.WWWWL..=,..WW.....W.....WWL.W.W....WWL.====....W....,.WL..LL------.,,,,...,.L.BY:BB:BB"
DATA "|,,..,,,,,,..,.,,,,,............W....,.WL.,..WWWWL..WWWL.WWWWWWWLL..WWWL..====...=====.WW.W.LL.,,.W...........,,,,,,...L.BB:BB:BB"
DATA "|,,.,,,,,..,,,.,,,,,.LL-----.WW.W.LL.,,.W.,.W...WWWWWL.......W.....,..WL.,,,,,,,,,,,,,,...L...,,.WL..LL------.,,,,,,,..L.BB:BB:BB"
DATA "|,,..,,..,,,,,.,,,,..LL-----,...L...,=.WL.==.===..WL..==.WWWWWWWLL.===..,===========,====.W.==.=.W.=.LL-----,.,,,,,,,..L.BB:BB:BB"
DATA "|,,.,...,,,,,,.,,,.,.LL------.,.W.,,.,.W.,=,=,=,,,..=,=,=....W....======,========,=,,,=...L...W..W.,.LL------..,,,,,,..L.BB:BB:BB"
DATA "|,,..,,.,,,,,,.,..,,.LL-----,...L...W..W.=,=,=,=,=,=,=,=,.WW.W.LL.======,=======,=,=,=.WW.W.LL.WWL.,.LL-----,.,...,,,..L.BB:BB:BB"
DATA "|..,,,,.,,,,,,..,.,,.........WW.W.LL.WWL.,=,=,=,,,=,=,=,=,...L...=======,======,=,=,,,.WWWWWWL.WL.,,..........,,,..,,..L.BB:BB:BB"
DATA "|,,,,,,.,,,,,..,,.,.--------.WWWWWWL.WL.,=,=,=,=,=,=,=,=,=,=.W.=========,=====,=,=,=,=.W.WWW.L.WL.,.----------.,,......L.BB:BB:BB"
DATA "|,,,,,,.,,,,.,,,,.,.--------.W.WWW.L.WL.,,,,,,,,,,,,,,,,,,...L...,,,,,,,,,,,,,,,,,,,,,,.WW.LL.W..,,.----------.,,.,,...L.BB:BB:BB"
DATA "|,,,,,,.,,..,,,,,.,.---------.WW.LL.W.....................WW.W.LL............................L......----------.,,.,,,..L..B:BB:BB"
DATA "|,,,,,,...,.,,,,,.,.---------......L.-------,------------.WWWWWWL.-----,------------,,-.WL..WL.---,.----------..,.,,,,.L.B..BB:BB"
DATA "|,,,,,,.,,,.,,,,,..,.........WL.,.WL.,,,,,,,,,,,,,,,,,,,,.W.WWW.L.,,,,,,,,,,,,,,,,,,,,.WL.,.WL.,,,,,..............,,,,.L.BB:..:BB"
DATA "|,,,,..,,,,.,,,,..-,-.------.WL.--.WL.------------,-------.WW.LL.-------------,,------.WL.-.WL.------------,.---..,,,,.L.BB:BB..B"
DATA "|,,,.,,,,,,.,,,..,,,.-,-,-,.WL.-,-.WL.-----------,-------.......L.-------------,------.WL.--.WL.----,-,-,-,-,.,,,..,,,.L.BB:BB:B."
DATA "|,..,,,,,,,.,..,,,,.-,-,-,.WL.-,--.WL.-----------,------.WWL.-.WL.-------------,------.WL.--.WL.---,-,-,-,-,-,.,,,,..,.L.BB:BB:BB"
DATA "|.,.,,,,,,,...,,,,.-,-,-,.WL.-,--,.WL.-----------,---...WL..--.WL.-------------,,----.WL.---.WL.,---,-,-,-,-,-,.,,,,...L.BB:BB:BB"
DATA "|,..,,,,,,,..........,,,.WWL.,,,,,,.WL.,,,,,,,,,,,,,.WWWL.,,,,.WL.,,,,,,,,,,,,,,,,,,,.WL.,,,.WL.,,,,,,,,,,,,,,,........L.BB:BB:BB"
DATA "|...,,,,,..-------------.WL.-------.WL.-,-----------.WL..-----.WL.------,------------.WL.,--.WWL....----..----,-,-,-,-.L.BB:BB:BB"
DATA "|...,,,,..,,,,,,,,,,,,,..WL.-------.WL.,------------.WL.,-----.WL.------,------------.WL.,-,.WWWWWWL..,,,..,,,,,,,,,,,,..BB:BB:BB"
DATA "|...,,,..,,,,,,,,,,,,,..WL.--------.WWL.------------.WL.,-----.WL.------,,----------.WL.-,,-,......WWL.,,,..,,,,,,,,,,,,..B:BB:BB"
DATA "|...,...,,,,,,,,,,,,,.-.WL.---------..WL.-----------.WL.------.WL.-------,----------.WL.--,,-,-,-,-.W.,,,,,..,,,,,,,,,,,,..:BB:BB"
DATA "|.....,,,,,,,,,,,,,,.--.WL.----------,.WL.-----------.WL.-----.WL.-------,---------.WL.----,,-,-,-,.W.,,,,,,..,,,,,,,,,,,,..BB:BB"
DATA "|...................,,,.WL.,,,,,,,,,,,,.WL.,,,,,,,,,,.WL.,,,,,.WL.,,,,,,,,,,,,,,,,,.WL.,,,,,,,,,....W........................B:BB"
DATA "|...,,,,..------------.WL.-,------------.WL.--,------.WL.------.WL.-------------...WL.--------------.,.-,-,-,-,-,-,,,,,...,,,.BBB"
DATA "|..,,,,.--,,,,,,,,-,...WL..,,,,,,,,,,--.W..--,-----..WWL.------.WL.------------.WWWWL.,,,,,.,.,.,,-,-,.,,,,,,,,,,,,,,,,,,...,...."
DATA "|,,,,,.-,,,,,,,,,-,.WWWWL..,,,,,,,,,,,.W.,,--,----.WL...-------.WL.-------------.....,,,,,.,.,.,.,.,.,..,,,,,,,,,,,,,,,,,,...,..."
DATA "|,,,,.-,,,,,,,,,,,,.......,,,,,,,,,,,,,.,,,,.------..---,,,,,,,.WL.-----------,,,,,,.,,,,,,.,.,.,.,.,.,..,,,,,,,,,,,,,,,,,,...,.,"
DATA "|,,,.-,,,,,,,,,,,,,-.,.,.,.,,,,,,,,,,,,,,,,-,-----,,,,,,,,,,,,...WL.,,,,,-------,,,,.,,,,,.,.,.,.,.,.,.-..,,,,,,,,,,,,,,,,,,...,."
DATA "|,,.-,,,,,,,,,,,,,-,-,-,-,,.,,,,,,,,,-------,---,,,,,,,,,,,,,.WWWWL.,,,,,,,---------,,,,,.,.,.,.,,-,-,-,-..,,,,,,,,,,,,,,,,,,...,"
DATA "|,.-,,,,,,,,,,,,,,,-,-.-,-,----------------,------,,,,,,,,,,,,.....,,,,,,------------,----,-,-,-,-,-,-,-,,.,,,,,,,,,,,,,,,,,,,..."
DATA "|,-,,,,,,,,,,,,,,,,,-,.,-,-,---------------,------------,,,,,,,,.,,------------------,---,-,-,-,-,-,-,-,,,.,,,,,,,,,,,,,,,,,,,,.."
DATA "KEEP"

DATA "PICTURE","PARLOR"
REM PICTURE PARLOR
DATA "|.+.+.+.+.+.+.+....................+.+.................+.+.................+.+.................+.+..............+...+.+.+.+++.+.+"
DATA "|G.+.+.+.+.+.+.+.+.G.+.+.+.+.+.+.+.+++.+.+.+.+.+.+.+.+.+G+.+.+.+.+.+.+.+.+.+++.+.+.+.+.+.+.+.+.+++.+.+.+.+.+...+.+.+.+.+.+.G.+.+."
DATA "|++.+.+.+.+.+.+.+.++..+.+.+.+.+.+.+.G.+.+.+.+.+.+.+.+.+.G.+.+.+.+.+.+.+.+.+.G.+.+.+.+.+.+.+.+.+.G.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+.+"
DATA "|G.+.+.+.+.+.+.+.+.+.+.+.+++.+.+.+.+.+.+.+.+.+++.+.+.+.+.+.+.+.+.+++.+.+.+.+.+.+.+.+.+++.....+.+.+.+.+.+.+++...+.+.+.G.+.+.+.+.+."
DATA "|.G.+.+.+.+.+.++++++.+++++G+++++++++++++++++++G++G+G+G+G+G+G+G+G++G++++++++++++++++++...OOOO...+++++++++++G++.+++++++++.+.+.+.+.+"
DATA "|+++.+.+.+.+.+GG++++.++++G+G+++++++++++++++++G+GG+G+G+GGGGG+G+G+GG+G++++++++++++++++.OOBBBBBBOO.+++++++++G+G+.++++++++.+.+.+.+.+."
DATA "|++.+.+.+.+.+.++++++.+++++G+++++++++++++++++++G++G+G+GGGGGGG+G+G++G++++++++++++++++.OBB===CCCBBO.+++++++++G++.+++++++++.+.+.+.+.+"
DATA "|G.+.+.+.+.+.+++++++.+++++G+++++++++++++++++++G+G+G+GGGGOGGGG+G+G+G+++++++++++++++.OB====CCC===BO.++++++++G++.++++++.G.+.+.+.+.+."
DATA "|.+.+.+.+.+.+.+++++G.+++++++++++++++G++++++++++++G+GGGGOYOGGGG+G++++++++++++G++++.OB====CCC=====BO.++++++++++.+++++++.+.+.+++.+.+"
DATA "|+.+.+.+.+.+.++++++G.+++++++++++++++G+++++++++++G+G+GGGOWOGGG+G+G+++++++++++G++++.OB===CCC=====CBO.++++++++++.++++++.+.+.+.G.+.+."
DATA "|.+...............+G.++++++++++++++G+G+++++++++++G+GGGGY.YGGGG+G+++++++++++G+G+++.OB==CCC=====CCBO.++++++++++.+++++++.+.+.+++.+.+"
DATA "|+..OOOOOOOOOOOOOO.+.+++++++++++++++G+++++++++++G+G+GGGGWGGGG+G+G+++++++++++GO+++.OB=CCC=====CCCBO.+++O++++++.++G+++.+.+.+.+++.+."
DATA "|.+.OOOOOOOOOOOOOO.G.+++++++++++++++G++++++++++++G+G+GGGWGGG+G+G++++++++++++OYO++.OBCCC=====CCC=BO.++OYO+++++.+++++++.+.+.++G.+.+"
DATA "|+..OO..........OO.G.+++++G+++++++++++++++++++G+G+G+G+GGWGG+G+G+G+G+++++++++OWO+++.OBC=====CCC=BO.+++OWO++G++.++++++.+.+...G.+.+."
DATA "|.+.O.BBBBBBBBBB.O.+.+++++G+++++++++++++++++++G++G+G+G+GWG+G+G+G++G++++++++++.+++++.OBB===CCCBBO.+++++.+++G++.+++++++....OO.+.+.+"
DATA "|+..O.BBBBBBB:BB.O.+.++++G+G+++++++++++++++++G+G++G+G+YYOOB+G+G++G+G+++++++++W++++++.OOBBBBBBOO.++++++W++G+G+.++++...OOOOOB..+.+."
DATA "|++.O.BB::::::BB.O.+.+++++G+++++++++++++++++++G++++G+G+.O.+G+G++++G++++++++++W+++++++...OOOO...+++++++W+++G++.+++.OOOO...OB.+.+.+"
DATA "|G..O.BB:B:B:BBB.O.+.+++++G+++++....++++++++++G+++++G+G.B.G+G+++++G++++++++++W++++++++G+....++++++++++W+++G++.+++.OB.====OB..+.+."
DATA "|+G.O.BB::B:B:BB.O.+.++++++++...RRRR....++++++++++++++++G+++++++++++++++++++GW++++++++++++++++++G+++++W++++++.+++.OB===W=OB.+.+.+"
DATA "|++.O.BB:B:B:BBB.O.G.+++++++.RRRRRRRRRRR.+++++++++++++++G++++++++++++++++..................................++.+++.OB=====OB..+.+."
DATA "|++.O.BB::B:B:BB.O.G.++++++.RRRRRRRRRRRRR.+++++++++++++G+G++++++++++++++.WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW.+.+++.OB=====OB.+.+.+"
DATA "|G..O.BB:B:B:BBB.O.+.+++++.RRRRRRRRRRRRRRR.+++++++++++++G+++++++++++++++.WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW.+.++G.OB=;;==OB..+.+."
DATA "|++.O.BB::B:B:BB.O.G.++++.RRRRRRRRRRRRRRRRR.++++++++++++G++++++++++++++++..................................++.++G.OB;;;;=OB.+.+.+"
DATA "|+..O.BB:B:B:BBB.O.G.++++.RRRRRRRRRRRRRRRRR.++G+++++++++++++++++++G+++++++.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.G++.+++.OB;;;;;OB..+.+."
DATA "|.+.O.BB::B:B:BB.O.+.++++.RRRRR:RRRRR:RRRRR.++G+++++++++++++++++++G+++++++.LLLLLLLLLLLLLLLLLLLLLLLLLLLLLL.G++.+++.OOO;;;;OB.+.+.+"
DATA "|+..O.BB:B:B:BBB.O.+.+++.RRRRRRRRRRRRRRRRRRR.G+G+++++++++++++++++G+G++++++.LLLLLLLLLLLL------LLLLLLLLLLLL.+G+.++++..OOOOOOB.++.+."
DATA "|.+.O.BB::B:B:BB.O.+.+++.RRRRRRRRRRRRRRRRRRR.+G+++++++++++++++++++G+++++++.LLLLLLLLLL--......--LLLLLLLLLL.G++.++++++....OOB.+.+.+"
DATA "|+..O.BB:B:B:BBB.O.+.+++.RRRRRRRRR:RRRRRRRRR.+G+++W+............................LLLL-..........-LLLLLLLLL.G++.++++++.G.+...G.+.+."
DATA "|.+.O.BB::B:BBBB.O.+.+++.RRRRRRRRRRRRRRRRRRR.+++++W.BBBBBBY:BBBBBBBBBBBBBY:BBBBB.LL-............-LLLLLLLL.+++.++++++G++.+.+.+.+.+"
DATA "|+..O.BB:BBBBBBB.O.G.++.RRRRRRRRRRRRRRRRRRRR.++++YWO:BOBOYOO:BOBOBOBOBOBYOO:OBOBYBB..............-LLLLLLL.+++.++++++++.+.+.+.+.+."
DATA "|++.O.BBBBBBBBBB.O.G.BB...RRRRR:RRRRR:RRRRR...BWWWWWWWBOYOO:BOBOBOBOBOBYOO:OBOBYO::B....R.........-LLLLLL.BBB.+++++++++.+.+.+.+.+"
DATA "|G..O.BBBBBBBBBB.O.B...OOR.RRRRRRRRRRRRRRR.OOR.YOOWBBBBYOO:BBBBBBBBBBBYOO:BBBBYO::::B...R.........-LLLLLL.....B+++++.G.+.+.+.+.+."
DATA "|++.O.BYYBBBBBBB.O....OORRR.RRRRRRRRRRRRR.OORRYOO:W:::YOO::::::::::::YOO:::::YOO::::B...RR.........-LLLLL.:::..BB++++.+.+.+.+.+.+"
DATA "|++.O.BYYBBBBBBB.O.:..ORRRR.RRRRRRRRRRRRR.ORR.YO:BWBOBYO:BOBOBOBOBOBOYO:OBOBOYO.:::::B.RRR...RR....-LLLLL.:::.:..BB+.+.+.+.+.+.+."
DATA "|++.O.BBBBBBB:BB.O.:..RRRRR.RRRRRRRRRRRRR.RR.YOO:BBBBYOO:BBBBBBBBBBBYOO:BBBBYOO.:::::B.RRRR..RR....-LLLLL.....:::..BB.+.+.+.+.+.+"
DATA "|G..O.BBBBB::BBB.O....ORRRR...............OR.YOO:BBBBYOO:BBBBBBBBBBBYOO:BBBBYOO:::::::BRRRR.RRR....-LLLLL.:::..::::..BB+.+.G.+.+."
DATA "|++.O.BBB:::B:BB.O.:..RRRRR.OOOOOOOOOOOOO.R.BYO:BBBBBYO:BBBBBBBBBBBBYO:BBBBBYO.:::::::B.RRRRRRRR...-LLLLL.:::.:.::::...BB.+++.+.+"
DATA "|+..O.BB:B:B:BBB.O.:..ORRRR.ORORORORORORR.O.:YO::::::YO:::::::::::::YO::::::YO.:::::::B.RRRRRORR...-LLLLL.:::.::.:::::..BBBG.+.+."
DATA "|.+.O.BB::B:B:BB.O.:..RRRRR.RRRRRRRRRRRRR.R.YBO:BBBBYBO:BBBBBBBBBBBYBO:BBBBYBO.:::::::B.RRROOORR...-LLLLL.:::.::::..::::..BBB.+.+"
DATA "|+..O.BB:B:B:BBB.O.:..ORRRR.RRRRRRRRRRRRR.O.YOO:BBBBYOO:B........BBYOO:BBBBYOO.:::::::B.ROOOYORR...-LLLLL.:::.::::::.:::::..BBB+."
DATA "|BB.O.BB::B:B:BB.O.:..RRRRR.RRRRRRRRRRRRR.R.YOO:BBBBYOO:.YYYYYYYO.BYOO:BBBBYOO.:::::OOB.OOOYYORRR..-LLLLL.:::.:::::::.::::::..BBB"
DATA "|B..O.BB:B:B:BBB.O.:..RRRRR.RRRRRRRRRRRRR.R.YYYYYYYYYYYY.YWYYYYYO.YYYYYYYYYYYY.:::OO::B.ROROOORRR..-LLLLL.....:::::::::..:::::..B"
DATA "|...O.BB::B:B:BB.O....RRRR:.RRRRRRRRRRRRR.R.OOOOOOOOOOOO.YYY..YYO.OOOOOOOOOOOO.::O::::B.RR:::::::..-LLLLL......:::::::::...::::.."
DATA "|::.O.BB:B:B:BBB.O.....RR:...............................YY....YO.........W....OO:::::B.::RRRRRRR..-LLLLL.::::..::::::::::.::::::"
DATA "|::.O.BB::B:B:BB.O.::::.R.::::::.:::::::....YYYYYYYYYYYY.YYY..YYO.YYYYYYYYWYYY.:::::::B.-----------...............:::::::::::.:::"
DATA "|:..O.BB:B:B:BBB.O.::::.O::::::.:::::::.:::.OOOOOOOOOOOO.YYY..YYO.OOOOOOWWWWWO.:::::::B.:.:::::::..::::::..:::::...::::::::::...:"
DATA "|...O.BB::B:BBBB..::::..O......::::::::.:::.YOO:BBBBYOO:.YYY..YYO.BYOO:BBBWYOO.:::::::B.:...........::::::..:::::...:::::::::::.."
DATA "|::.O.BB:B:BBBBB.::::.::O::::.::::::::.::::.YOO:BBBBYOO:B.YYYYYO.BBYOO:BBBWYOO.::O:O::B.::..:::::::..::::::..::::::...:::::::::::"
DATA "|::.O.BB:BBBBB..:::..:::::::.::::::::.:::::.YBO:BBBBYBO:BB.OOOO.BBBYBO:BBBBYBO.::O:O::B.:::.::::::::.:::::::...:::::...::::::::::"
DATA "|::.O.BBBBBBB..:::.:::::::::.::::::::.:::...YOO:::::YOO::::....::::YOO:::::YOO.:::O:::B...:..:::::::..::::::::..:::::....::::::::"
DATA "|::.O.BBBBBB.::::.:::::::::.::::::.......''.YOO:BBBBYOO:BBBBBBBBBBBYOO:BBBBYOO.:::::::B.''.......::::............::::::...:::::::"
DATA "|::.O.BBBB..::::.:::::::::........'''''''''.YOO:BBBBYOO:BBBBBBBBBBBYOO:BBBBYOO.:::::::B.'''''''''.......::::::::..::::::...::::::"
DATA "|::.O.BBB..::::.:::::::::....''''''''======.YOO:BBBBYOO:BBBBBBBBBBBYOO:BBBBYOO.:::::::B.======''''''''....:::::::..::::::....::::"
DATA "|::.O.BB.:::::.::::::::..''''''====='''''''.YBO:BBBBYBO:BBBBBBBBBBBYBO:BBBBYBO.:::::::B.'''''''=====''''''..::::::..::::::....:::"
DATA "|::.O.B.......:::::::..''''==='''''''''''''.YOO:::::YOO::::::::::::YOO:::::YOO.:::::::B''''''''''''''===''''..:::::..:::::::...::"
DATA "|...O..:::::.:::::::.'''==''''''...''''''''.YOO:BBBBYOO:BBBBBBBBBBBYOO:BBBBYOO.:::::BB'''''''''''''''''''=='''.:::::............."
DATA "|....::::::.:::::::.'''='''''''.YYY.'''''''.YOO:B:B:YOO:B:B:B:B:B:BYOO::B:BYOO.::::B.''''''''''...'''''''''='''.:::::..:::::::..."
DATA "|..::::::..:::::::.'''=='''''''.OOB.'...'''.YOO::B:BYOO::B:B:B:B:B:YOO:B:B:YOO.:::B'''''''''''.YYY.''''''''=='''.:::::...::::::.."
DATA "|:::::::.::::::::::.'''=''''''''...'.YYY.''.YOO:B:B:YOO:B:B:B:B:B:BYOO::B:BYOO.:BB.......'...'.OOB.''''''''='''.::::::::..:::::::"
DATA "|::::::.:::::::::::..'''==''''''''''.OOB.'..YYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYY.B..........YYY.'...'''''''=='''.::::::::::..::::::"
DATA "|:::::.............::..''''==='''''''.......OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO............OOB..''''''===''''....::::::::::..:::::"
DATA "|::::.:::::::::::.:::::..''''''=====''''''...Y.......Y..............Y.......Y................''=====''''''..:::..::::::::::..::::"
DATA "|:::.:::::::::::.::::::::....''''''''========'........................................,,,=====''''''''....::::::..::::::::::..:::"
DATA "|::::::::::::::::::::::::::::.....''''''''''''============,,,,,,,,,,,,,,,,,,,========''''''''''''.....:::::::::::.:::::::::::.::."
DATA "KEEP"

DATA "PICTURE","SECRET ROOM"
REM PICTURE SECRET_ROOM
DATA "|..................'.'.'.'''''''''''.'''''''''''.'''''''''''.'''''''''''.'''''''''''.'''''''''''.'''''''''''..'''..'.'.'.'.'.'.'."
DATA "|.....................................'.'.'.'.''.'''''''''''.'''''''''''.'''''''''''.'''''''''''.''''''''.'......................"
DATA "|....................................'.'.'.'.'''.'''''''''''.'''''''''''.'''''''''''.'''''''''''.'''''''''.'....................."
DATA "|.....................................'.'.'.''''.'''''''''''.'''''''''''.'''''''''''.'''''''''''.''''''''''...'.................."
DATA "|....................................'.'.'.'''''.'''''''''''.'''''''''''.'''''''''''.'''''''''''.'''''''''.'....................."
DATA "|................................................................................................................................"
DATA "|..................'.'''''''''.'''''''''''.'''''''''''.''''''''''..''''.'''''..'''''''''''.'''''''''''.''''''.'.'''''..'........."
DATA "|...........................'...'.'.'.'.'..'''''''''''.'''''''''.Y.'''.W.'''.O.'''''''''''.'''''''''''.''''''.'.'.'.'............"
DATA "|..........................'.'.R.'.'.'.'.'.'''''''''''.'''''''''.YY.'.YYO.'.OO.'''''''''''.'''''''''''.''''''.'..'.'..R.........."
DATA "|.........................'.'..OR.'.'.'.''.'''''''''''.'''''''''.YYY.YYYYO.OOO.'''''''''''.'''''''''''.''''''.'.'.'.'.OR........."
DATA "|........LLL...............'.'RYR'.'.'.'''.'''''''''''.'''''''''.YYYYYYYYYOOOO.'''''''''''.'''''''''''.''''''.'..'.'.RYR........."
DATA "|.......LLLLLL...............ROYOR...............................YRRYYCCYYOGGO................................'.'.'.ROYOR........"
DATA "|......LLLLLLLL......'''.''''RYWYR''.'''''''''''.'''''''''''.'''.YRRYY==YYO++O.'''''.''''W''''''.'''''''''''........RYWYR........"
DATA "|.....LLL...LLLL..'......'''''OWO'''.'''''''''''.'''''''''''.'''.YYYYYYYYYOOOB.'''''.''''W''''''.''''''''''...'''.'''OWO........."
DATA "|....LLL.....LLLL........''''.-L-.''.'''''''''''.'''''''''''.'''.OOOOOOOOOBBBB.'''''.''WWWWW''''.'''''''''''...'...'.-L-.'''.'.'."
DATA "|...LLL.......LLL........'''''.B.'''.'''''''''''.'''''''''''.''''.............''''''.''''W''''''.''''''''.....'.'.'.'.B.........."
DATA "|...LL.........LL........'''''.B.'''.'''''''''''.''''''''W''.'''''.YYYYYBBBBOY.'''''.''''W''''''.'''''''.RRR...'...'..B.........."
DATA "|...LL.........LL..............:.........................W........YBBOOBYYYYBBB..........................RR:..'.'.'.'.:.........."
DATA "|...LL.........LL....'''''''''..''''''''''.'''''''''''.''W''''''.YWYYYYYYOYYYYOO.'''''''''.'''''''''.....R::.......'.'.'........."
DATA "|...LL.........LL.......'.'.'..'''''''''''.'''''''''''WWWWWWW''.OOYYOBOOBBBOOB:B.'''''''''.''''''''.BBYY.R:.'.'.......'.........."
DATA "|...LL.........LL......'.'.'.'.'''''''''''.'''''''''''.''W'''''.WYYBYWYYBBBBOYOO:.''''''''.'''''''.O..BO.R:.'....''''............"
DATA "|...LL.........LL.......'.'.'..'''''''''''.'...'''''''.''W''''.OYYOBOYYYYYYBBBBOYO.'''''''.''''''.RRRR..R::.'.'.......'''........"
DATA "|...LL.........LL......'.'.'.'.''''''''W''..YBB..'''''.''W''''.YYYYYYBBBOYYYYBOYOO.'''''''.'''''.Y.RRRRR.:.O..............''....."
DATA "|...LL.........LL......................W...YOYYYY.............YYOBOOBYYYYBOOBBBBB:B.............YBB...RRR.R...'.................."
DATA "|...LL.........LL....'''.'''''''''''.WWWWWBBYYYYYY.'''''''''.WYYWYYYWYYOYYYYOYOOOYO..'''''''''.YOYYYY...RRRRRR..................."
DATA "|...LL.........LL.''......'.'.'.'.'..''WWYYBBOOBOOB.''''''''.YYOYYOOYYOBBOOWBBBBBBB:.''''''''.YYWYYYY.WW...RRRR.................."
DATA "|...LL.........LL......'.'.'.'.'.'.'.''WYYOBBBYYYYY.'''''''.BBYWYYYYYYYYYBYWYOYOOOOOB.'''''''.OOYYOBO.WWW.B..R..'................"
DATA "|...LL.........LL.........'.'.'.'.'..'.WYYYYYYBOOBOO.''''''.YBOYYOBOOBOOBWWWWWBBB:BB:.''''''.BBBBBYY.WWW.BOYO.YO..''............."
DATA "|...LL.........LL........'.'.'.'.'.'..YYYOBOYYYYYYYOY.''''.YWYYYWYYYYYYBBBBWBBBOYOOOOO.'''''.YWYYBBO.WWW.BBBBBBB...'.''.........."
DATA "|...LL.........LL....................YOYYYYBBOOBOOBBBB.....OYYOOYYOBOOBYYYYWYYYBBBB:BB......YWYYYYYY.WWW.YYOYOO:O.'.'.'.........."
DATA "|...LL.........LL....'''''''''.'''''.YWYYOYYYYBBBOYOOO.''.WYYBBBBBBBBBYYYOYOOOYOOOOOBOO.''.OOYYBOOB.WWW.OOBBBBB::B.'.'.'...'....."
DATA "|...LL.........LL.....'.'.'.''.''''.OOYYOBBOOBOYOBBBB:B..OYYOYWYYBYYYYBOOBBBBBBBB:BB::BB.'.BBYYYYBY.WWW.YOYOOOYOOOW.'.'.......'.."
DATA "|...LL.........LL....'.'.'.'.'.'''.YYYYYYYYYYYYBYYYOYOOO.YYYWYYYYYYYYYYYYYYOYOOOYOOOYOO:..WYYBOOBB.WWWW.BBBBBBBBB:W..'.'........."
DATA "|...LL.........LL.....'.'.'.''.'''.BOOBBOOB.......OBBBB.YYOOYYOBBOOBBOOBOOBBBBBBBB...BBOY.YYYYYBYY.WWW.OYOOOYOO:WWWWW.'.........."
DATA "|...LL.........LL....'.'.'.'.'.''.WYYBBBBB.WLLLLL=.OO:O.YBYYYYBBBYYYYYYYYYYYYBBBB.WGG.OOOO.BOOBBBO.WWW.BBBBBBBB:OYW:B..'........."
DATA "|...LL.........LL................OYYOYYYYY.LLLLL==.BB:.YOBBOOB...BOOBBOOBBOOBBOY.GGGG+.BB:.YYYYYY.WWWW.YYBOYOOB:BOWOO............"
DATA "|...LL.........LL....'''.''''''.YYYYBBOYYY.LLRRL==.OY.YBBBBBB.WRR.BBYYYYYYYBBBBBB.GG+.O::::.OBOOB.WWW.OOBBBBBOYOOBBBB:.'........."
DATA "|...LL.........LL..'..'...'.''..BOOBYYYBOOB.LLL==.YBB.OBYYYY.RRRR:.BBOOBOOBYYYYYYY.+.BBOOOB:.YYY.WWWW.BBBBBOYOOOOOB::::..'......."
DATA "|...LL.........LL.'..'.'.'.'..YYYBYYYYYYYYBB.L==.OYO.BYYYYYYY.RR:.BBBYYYYBOYOYYYYOO.B:::BBOOO.BB.WWWW.YBYYYBBBB:BB:OYOO:...'....."
DATA "|...LL.........LL.....'...'..BOOBBBOOBBOOBYYY.=.BBB.YYBOOBOOBB.:.YYYYBOOBBBBBBOOB:BB:OOOB::BB:.Y.WWW.OYY...OOBOYOOYOOBB::........"
DATA "|...LL.,.,.,.,.LL....'.'.'..WYYBBBBYYYYYYYYY..=..B.YYYYYWYYYYYY.BBOYYYYOYOOOYOOOYOOOYOOOOOBOOO...WWW.B..BBB..BBBBBBBB:OOO:B......"
DATA "|...LL,.,.,.,.,LL.........YOYYOBYYYBO.BBOOB.LL==,.BBOOBOYYOBOOBYYYYBOOBBBBBBBBBBBBBBBBB:BB::BB:O....Y.YYYYYYB.OOOOB::::BB::O....."
DATA "|...LL.,.,.,.,.LL......WYYWYYYWYYOY..Y..YBYY.....BBBBBBBBBYYYYYYYOYYYOYOOBYYYOYOOBOYOO::::OOOOOOB.YY.YYYYYOYOO.:BB::OOOBOOO:B...."
DATA "|...LL,.,.,.,.,LL...::.WOOYYOOYYOB.YBBOO.BBOOB..OYYYYYYYYBBOOBOOBBBOOBBBBBBOOBBBBBBBBBOYOO:BB:BB::..YOBOOBBBBB:.:OYOOOOOBOOOBOO.."
DATA "|...LL.,.,.,.,.LL....WWWWWYYYYYBB.YOBBBYY.YOY.YYBBOOYWYYYYYYBBBYYYYBYYYYYYYBBBBOYOOOOOBOOOBOOOBOOO.YYYYYYYYYOYOO.BBBB:BB::BB::BB."
DATA "|...LL,.,.,.,.,LL.::.YOWOOBBOOBY.OBYYYYBOO.B.YYYYYYBOYYOBOOYYYYBOOBBBOOBOOBBOYOBBBB:BB::BB::BB::B.YOBOOBBOOBBBBB:.O:OOOB:::OOOBOO"
DATA "|...LL,,,,,,,,,L.::.BYYWYYYYYBB.YBBBYYYYOYO.BYWYYYYYYBYYYYYYYYYYYBBBBBBBBBOYOOOYOOYOO:OYOOOOOOOO.YYWYYBYYYYYYYOYOO.::BBOOOB:BB::B"
DATA "|...LL,,,,,,,,,.:::..BOOBBOOBB.YYYYYBOOBBBBB.OYYOBOOBBBOOBBOOBOOBBYYYYOYOOBBBBBBBBBBB:BBBB:BB:B.YYOYYOBBOOBOOBBBBB:.BOOOBOOOB::::"
DATA "|...LL,,,,,,,,.:.:.::.YYYYYYY.YWYYOBBBBYYYYOO.YYBBBYYYYBYYYYYYYYYYYOOB....OBOYOOBB:OYOO:OOOB::.YYBBBYYYYBYYYYBBB::::.:BB::BB::OOO"
DATA "|...LL,,,,,,..............BBO.OYYOYYYYBBOOB:B.OBYYYBOOBBBOOBOOBBOOBBO.YWYY.BBBBOOOBBBBB::BBOOO.YYWYYBOOBBBOOOYOOBOYO:.BOOOB::::OO"
DATA "|...LL,,,,,.::::::::::::.:...WYYBYYYYYYYYYYYOY.YYYYYYBYYYYYYYBYYYYYY.YYYYYO.BBOYOOYOOOOOBOOOB.YWYYYYYYBBBBBOYO...BOOO.::BB:OOOB:B"
DATA "|...LL,,,,.::::::::::::.:::.OYYO...OBOOBBOOBBBB.BBOOBBBOOBOOBBBOOBBO.BOOBB:.OBBBBBBBB:BB::BB.OOYYOBOOBYYYYBBB.WCC.:BB:.OBOOOBB:::"
DATA "|...LL,,..::::::::::::.:::.YYYY.WRR.YYYYYYOOOBOY.BBYYYYYYYYBYY....YO.YYYYYO.YOOOYOOOOOBOOOB.YWYYYYYYBYYYYYYY.CCCC=.B:OO.::BB::O.."
DATA "|...LL,.:::::::::::::.:::.BOOB.RRRR:.BBOOB:BB:BBB.YBOOBBOOBBB.YWYY.B.BOOBB:.BBBBBBB:BB::BB.YOYYOBOOBBBOOBOOBB.CC=.B:::BB........."
DATA "|...LL.:::::::::::::.::::.YYYYY.RR:.BYYYOYOOOYOOOO.BBYYYYBBB.YYYYYO..YYYYYO.BB....OOBOOOB.YWYYBYY...BBYYYYBBBB.=.O:OOOBOO.::....."
DATA "|........................BOOBBOO.:.YYBOOBBBBBBBB:BB.YBOOBYYY.BOOBB:..BOOBB:.Y.YWYY.B::BB.YOYYOBB.WRR.YBOOBBOYOB.BB::BB::BB......."
DATA "|...::::..::::::::::::.BBBBBBBBBB.YYYYOYOOOYOO:OOOB:..YYYYYO.YYYYYO..YYYYYO..YYYYYO.OO..BYYYYYY.RRRR:.YYYYYYBOYOOYOOOOOBOOOB.:..."
DATA "|...:.:.::::::::::::..YWYYYYYYYYYYBOOBBBBBBBBB::BBOOOB.BOOBB.BOOBB:..BOOBB:..BOOBB:...YOBBOOBOOB.RR:.BOOBOOBBBBBBBBB:BB::BB::...."
DATA "|:.:.:.:::::::::::..YWYYYOBOOYYYYBBBBBBBOYOOOOOB:::BBOO..BBB.YYYYYO..YYYYYO..YYYYYO.BBBBBBBYYYYYY.:.YYYYYYYYYYOOOB:OOOOOOBOOOB:.."
DATA "|.:.:.:::::::::::.YOOYYOBYYYYBOOYYYYOYOOBBBB:BB::OOOB:BB:....BOOBB:..BOOBB:..BOOBB:.YYYWYYBBOOBBOO.OOBBOOBBOOB:BB:::BB:BB::BB:::B"
DATA "|:.:.:::::::::::.YYBBBYYYYYYYYBBBOOYYYOYOOB:::::::BB::OOOB.B.YYYYYO..YYYYYO..YYYYYO.YYYYYYYYBBBBBBBBYYYYBOYOOYOOOOOBOOOB:::::::::"
DATA "|.:.:::::::::::.YYYYYYBOOBBOOBYYYYBBOOBBBBOYOO:OOOBOOO:BB::..BOOBB:..BOOBB:..BOOBB:.BBOOBOOBYYYYBYYYBOOBBBBBBBBB:BB::BB:OOOBOOOBO"
DATA "|:.:::::::::::.BYYYYYYYYBYYYYBBOYYYYBOYOOYOOBOOOBB::BB::OOOB.......BB......BB......OBBYYYYBYYYYYYYYYYYYYYYOYOOOYOO::::OOOBB::BOOO"
DATA "|.::::::::::::.BBOOBBOOBBBOOYYYYBOOBBBBBBBBB::BB:OOOBOOO:BB.B:B::BBBBBBBBBBB.BYWYYBYWYBOOBBBOOBBOOBOOBBOOBBBBBBBBBOYOO:BB::OOO:BB"
DATA "KEEP"

DATA "PICTURE","OUTSIDE"
REM PICTURE OUTSIDE
DATA "|,,,,,,=,=,=,=====================.=.=,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,,,,,,=,=,========W=============.='.=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,W,,,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,,,,,=,=,=======================.=..,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,L,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,,,,=,=,========CCCCC==========.='''.,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,,,=,=,=======WWWWWWWCC========.=..'.=,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,,=,=,======WWWWWWWWWWWCC=====.='''''.=,=,,,,,,,,,,=,,,,,,,,,,,,,,,,,,W,,,,,,,,,,,L,,W,,,,,,,,,,,,,,,,,L,,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,=,=,======WWWWWWWWWWWWWCC====.=.'....,=,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,=,,,,,,,,,,,,,,,.,,,,,,,,,,"
DATA "|,,,=,=,====WWWWWWWWWWWWWWWCC==.='''''''.,=,,,,,,W,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,,,,,"
DATA "|,,=,=,=====WWWWWWWWWWWWWWWCC=.=.'...'....,=,,,,,,,,,....,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,,,,,"
DATA "|,=,=,=====WWWWWWWWWWWWWWWWWC.=''''''''''.=,=,,,,,,,.RRRR.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,,,,,"
DATA "|,,=,======WWWWCCCWWWWWWWWWWC.='...'...'...=,,,,,,,,.RRRR.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,.,,,,,,"
DATA "|,=,=,====CWWWWCCCWWWWWWWWWW.='''''''''''''.=,,,,,,,.RRRR.,,,,,,,,=,,,,,,,,L,,,,,,,,L,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,..,,,,,"
DATA "|,,=,=====CWWWWCCCWWWWWWWWW.='...'...'...'..,,,,,,,,.RRRR.,,,,,,,,,,,,,,,,,,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,..,,,,,"
DATA "|,=,=,====CWWWWWWWWWWWWWWWW.='''''''''''''''.,,,,,,..RRRR.,,,,,,,,,,,,,,=,,,,,,,,,,,,,,,,,,,,,,,,,,,,=,,,,,,,,,,,,,,,,,,.,,.,,,,,"
DATA "|,,=,=====CWWWWWWWWWWWWWWW.=...'...'...'...'..,,,,.=..RRR.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,L=,,,,,,,,,,,,,,.,,,,,,,.,..,,,,"
DATA "|,=,=,====CWWWWWWWWWWCCCWW.='''''''''''''''''.,,,,.=''.RR.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,L,,,,,,,,,,,,,,,.,,,,,,,,.,,,,,,,.,..,,,,"
DATA "|,,=,====L=CWWWWWWWWCCCCCWW..................,,,,.=..'..R.,,,,,,L,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,,,.,,,,,,,,....,,."
DATA "|,=,=,=====CWWWWWWWWWCCCWWWC.L-------------.=,,,.=''''''..,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,,.,,,,,,,,,...,,."
DATA "|,,=,=======CWWWWWWWWWWWWWCC.L,,,,.....,,,,.,,,.=..'...'..,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,,..,,,,,,,,,..,.,"
DATA "|,=,=,======CCWWWWWWWWWWWCCC.L---.YY.YY.---.=,.=''''''''''.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,..,,,,,,,,,....,"
DATA "|,,=,========CCCWWWW.........L---.YY.YY.---...=..'...'...'.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.,,,,,,..,,,,,,,,,...,,"
DATA "|,=,=,========CCCCC.='''''''.L,,,.......,,,.'.=''''''''''''.,,,,,,,,,,,,,,,=,,,,,,,,,,,,,,,,,,,,,,,,,,,W,,,..,,,,,.,,,,,,,,,...,,"
DATA "|,,=,=,=========CC.=...'...'.L---.YY.YY.---..=.'...'...'...'.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,..,,,..,,,,,,,,...,,"
DATA "|,,,=,=,=========.='''''''''.L---.YY.YY.---.=''''''''''''''''.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,..,..,,,,,,,,...,,"
DATA "|=,=,=,==========.=..'...'...L,,,,.....,,,,..'...'...'...'...'.=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,...,=,=,=,=...=,"
DATA "|,=,=,=,========.=''''''''''.L-------------.''''''''''''''''''.,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,...,=,=,=....,="
DATA "|=,=,=,=,======.=..'...'...'.L-------------...................,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,..=,=,=,....=,"
DATA "|,=,=,=,=,====.=''''''''''''.L,,,,.....,,,,..L,,,.,,.,,.,,,,..=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=...=,=,=....,="
DATA "|=,=,=,=,=,==.=..'...'...'...L---.,,.,,.---..L---.,,.,,.----.'.=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=...=,=....,=,"
DATA "|,=,=,=,=,=,.=''''''''''''''.L---.,,.,,.---..L---.......----.''.=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=,=...=,....=,="
DATA "|===========.=.'...'...'...'.L,,,.......,,,..L,,,.,,.,,.,,,,....=====================================================....=....==="
DATA "|============................L---.,,.,,.---..L---.,,.,,.----...=======================================================.......===="
DATA "|==============.L-----------.L---.,,.,,.---..L----.....-----.==========================================================......===="
DATA "|==============.L,,,,,,,,,,,.L,,,,.....,,,,..L,,,,,,,,,,,,,,.===========================================================.....===="
DATA "|==============.L--.....----.L-------------..L--------------.==========================================================,=....===="
DATA "|==============.L-.YY.YY.---.L-------------..L--------------.===========================================,==============,.....===="
DATA "|=============,.L,.YY.YY.,,,.L,,,,....,,,,,..L,,,,,,,,,,,,,,.==========================================.....==========,,.....===="
DATA "|=============,.L-.......---.L---.OOOO.----..L----.....-----.=================================,=======.:::::.=====,===,,.....===="
DATA "|============,,.L-.YY.YY.---.L--.OOOOOO.---..L---.YY.YY.----.=================================,======..:BBB:..====,===,,.....===="
DATA "|===,========,,.L,.YY.YY.,,,.L,.OOOOOOOO.,,..L,,,.YY.YY.,,,,.================================,,,====.:::::::::.==,,,==,,.....===="
DATA "|===,====,===,,.L--.....----.L-.OYOYOYOY.--..L---.......----.==================,=============,,,===,=..BOOOO..===,,,=,,,.....,==="
DATA "|==,,,==,,===,,.L-----------.L-.YOYOYOYO.--..L---.YY.YY.----.,==,====,====,===,,====,========,,,==,,==.BOO.O.,===,,,=,,,.....,==="
DATA "|,=,,,==,,,=,,,.L,,,,,,,,,,,.L,.OYOYOYOY.,,..L,,,.YY.YY.,,,,.,=,,===,,===,,===,,,==,,=======,,,,==,,,=.BOOOOO.==,,,,=,,,.....,==="
DATA "|,=,,,==,,,=,,,.L-----------.L-.YYYYYYYY.--..L----.....-----.,=,,,==,,,==,,,==,,,==,,,===,==,,,,,=,,...RRRRO.,,=,,,,,,,,.....,,=,"
DATA "|,,,,,,,,,,,,,,.L-----------.L-.YYYYYYYY.--..L--------------.,=,,,==,,,==,,,=,,,,,=,,,==,,,=,,,,,,,.RRR==RRR.,,=,,,,,,,,.....,,=,"
DATA "|,,,,,,,,,,,,,,.L,,,,,,,,,......YYYYYYYY.....L,,,,,,,,,,,,,,.,,,,,,,,,,,,,,,,,,,,,,,,,,=,,,,,,,,,,,.R.=======....,,,,,,,........."
DATA "|,,.......................+++++.YYYYYYYY.;+++.........------.,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,..=C=======OO.,,,,........+++"
DATA "|..+++++++;+;+++++++;+++;+++++++---------;;+++++++++++.........,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,.==C===,.,,OO.....;+......+++"
DATA "|++++;+;+;+++++++;+;+++;+++++++++----------++++++++++++++++++;+..........,,,,,,,,,,,,,,,,,,,,,,,,,,,.==C===,....L.+++;++......+;+"
DATA "|+++++;+++++++++++;+++++++++;+++++-----------+++++++++++++++++;++++++++++............................OO====,.+.LLL.+;+++......;++"
DATA "|;+++;+++++++++++++++++++++++;+;+++----L--------+++++++++++++;+++++++++++++++++++++++;++++++++++++++.OO====,.+.YWY.;;;++......+++"
DATA "|++++++++...++++++++++++++++++++++++-----------------+++;++++++++++++++++++++++++++++++++++++++++++++.======,..YWY.+++++.......+;"
DATA "|++;;;++.LLL.++++++++++++++++++++++++----------------------------++++++++++++++++;+++++++++++++++++++.======,..OYO.+++++.......++"
DATA "|++++++.LLLLL.+++++++++.+++++++++++.+++--------------------------------------------++++++++++++++++++.,,..,,,..LLL.+++++.......++"
DATA "|+++++.LLL-LLL.+++++...++++;+++++++++++++---------------------------------------------------------+++.,,...,,.+....+++++......++."
DATA "|.++++.LL---L-.++++.LLL.++++++++++++++++++++--------------------------------------------------------.,,,.-.,,,.BBBBBBBBBBB...-B--"
DATA "|+++++.LLL-LL-.+++.LLLLL.+++++++++++++++++++++++-----------------------------------------LL---------.,,.-B-.,,..BBBBBBBBBB-B-B-B-"
DATA "|+++++.LLL-LL-.++.LLL-LLL.+.+.+++++++++++++++++++++.-----------------------------------------------.:::.B-B.::::.BBBBBBBBBB-B-B--"
DATA "|+++.+.LLLLLL-.++.LL---L-.++.+++.+.+.+++++++++.+++.+.++++-------------------------------------------...B-B-B....BBBBBBBBBB-B-B---"
DATA "|++++..LLLLLL-..+.LLL-LL-.+.+.+.+.+.+.+++++++...+.+++++.+.++++----------------------------------------B-B-B-BBBBBBBBBBBBB-B-B-B--"
DATA "|+++++............LLL-LL-.++.+.+.+.+.+.+++++++...+++.+.+.+++++++++++-----------------------------------B-B-B-B-BBBBBBB-BLB-B-B---"
DATA "|++++++.+++.+++.+.LLLLLL-.+++++.+.+.+.+++++++++.+.+.+++.+++++++++.+.+.+.+.----------------L-------------B-B-B-B-B-B-B-B-B-B-B----"
DATA "|+++++++.+.+.++++.LLLLLL-.++++.+++++...+++++.+.+.+.+.+++++++++++...+.+.+++...+..LL-----L---------LLL-----B-BLO-B-B-B-B-B-B-B-----"
DATA "|++.+.+++.....+.+........++++++.+.+.+.+.+++.+.+++++.+.+++++.+++++.......+++.+++.....++----------------------B-B-B-B-B-B-B--------"
DATA "KEEP"

DATA "PICTURE","SECRET DOOR"
REM PICTURE SECRET_DOOR
DATA "|L------....Y....."
DATA "|........,,,Y,,,.,"
DATA "|L------.,YYWYY,.,"
DATA "|L-----,.,,,Y,,,.,"
DATA "|L------.,,,Y,,,.,"
DATA "|L-----,.,,,,,,,.,"
DATA "|L------.,,,,,,,.,"
DATA "|L-----,.,,.B....."
DATA "|........,,..B,,,."
DATA "|L-----,.,.YW.B,,."
DATA "|L------..YWWW.B,."
DATA "|L-----,.OYYWYY.B."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|........OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|......B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|........OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|L-----B.YYWWWYY.B"
DATA "|L-----,.OYYWYYO.."
DATA "|......B.YYWWWYY.B"
DATA "|-------.OYYWYYO.."
DATA "|------B.YYWWWYY.B"
DATA "|-------.OYYWYYO.."
DATA "|------B.YYWWWYY.B"
DATA "|.......B.YYWYYO.."
DATA "|-----,B-B.WWWYY.B"
DATA "|,-,Y,Y,B,O.WYYO.."
DATA "|-,Y,Y,Y,B,O.WYY.."
DATA "|,Y,Y,Y,Y,B,O..O.."
DATA "|O,O,O,O,O.B.B...."
DATA "|-Y.B-Y-Y,Y,Y,Y,-."
DATA "|,,O.B,O,O,O,O,,,,"
DATA "|.,,O.B,O,O,O,,,,,"
DATA "|,,,,O.B,O,O,,,,,,"
DATA "|,,,,,O.B,O,,,,,,,"
DATA "|......B.B........"
DATA "|.-,-,-,Y,-,-,,,,,"
DATA "KEEP"

DATA "PICTURE","GHOST"
REM PICTURE GHOST
DATA "|,,,,,,,,,,,,,W,,,,,,,;,;,L,,W,,,,,,,,,,,,,,,,,L,,,"
DATA "|,,,,,,,,,,,,,,,,,,;,;,;,;,;,,,,,,,,,,,,,,,,=,,,,,,"
DATA "|,,,,,,,,,,,,,,,;,;,;,,,,,;,;,,,,,,,,,,,,,,,,,,,,,,"
DATA "|,,,,,,,,,,,,,,;,;,,,WWWW,,,,;,;,,,,,,,,,,,,,,,,,,,"
DATA "|,,,,,,,,,,,,,;,,,WWWWWWWWWWW,;,;,,,,,,,,,,,,,,,,,,"
DATA "|,,,,,,,,,,,,;,,WWWWWWWWWWWWWW,,,;,,,,,,,,,,,,,,,,,"
DATA "|,,,,,,,=,,,;,,WWWWWWWWWWWWWWWWW,,;,,,,,,,,,,,,,,,,"
DATA "|,,,,,,;,,,;,,WWWWWWWWWWWWWWWWWW,;,,,,,,,,,,,,,,,,,"
DATA "|,,,,,;,;,,,;,WWWWWWWWWWWWWWWWWWW,;,,,,,,,,=,,,,,,,"
DATA "|,,,,;,,,;,;,,WWWWWWWWWWWWWWWWWWW,,;,,,L=,,,,,,,,,,"
DATA "|,,,;,WW,,;,,WWWWWWWWW.WWWWWW.WWWW,,;,,,,,,,,,.,,,,"
DATA "|,,;,WWW,;,;,CWWWWWWW...WWWW...WWW,;,,,,,,,,,,.,,,,"
DATA "|,;,WWW,;,;,,CCWWWWWW...WWWW...WWW,,;,,,,,,,,,,.,,,"
DATA "|;,,CWWW,;,;,CCWWWWWW...WWWW...WWW,;,,,,,,,,,,,.,,,"
DATA "|,;,CWWW,,;,,WWWWWWWW..RWWWW..RWWW,,;,,,,,,,,,,,.,,"
DATA "|;,,CCWWW,,,WWWWWWWWW...WWWW...WWWW,,;,,,,,,,,,,.,,"
DATA "|.;,CCWWWW,,WWWWWWWWWW.WWWWWW.WWWWW,;,,,,,,,,W,,,.."
DATA "|'.;,CCWWWWWWWWWWWWWWWWWWWWWWWWWWWW,,;,;,,,,,,,,,,,"
DATA "|';.,CCCWWWWWWWWWWWWWWWWWW.WWWWWWWW,;,;,;,,,,,,,,,,"
DATA "|..;.,CCCWWWWWWWWWWWWWWWW...WWWWWW,,,,,,,;,=,=,=,=,"
DATA "|''';,,CCCWWWWWWWWWWWWWW.....WWWWWWWWWWW,,;,=,=,..="
DATA "|...,;,,CCCCWWWWWWWWWWWW.....WWWWWWWWWWWW,,;,=,.YY."
DATA "|,..=,;,,CCCCWWWWWWWWWWW.....WWWWWWWWWWWWW,,;,=.YY."
DATA "|-.'.=,;,,CCCWWWWWWWWWWWW...WWWWWWWWWWCWWWW,,;,.YY."
DATA "|-.''.=,;,,CCCWWWWWWWWWWWW.WWWWWWWWWWCCCCWW,;,=.YY."
DATA "|,....===;,CCWWCWWWWWWWWWWWWWWWWWWWWW,,,CCWW,;=.YY."
DATA "|-...===;=,CCWWCWWWWWWWWWWWWWWWWWWW,,=;=,CW,;===..="
DATA "|-.======;,WCWWCWWWWWWWWWWWWWWWWW,,;=;=;=,C,=;=.YY."
DATA "|,.=====;,WWWWCWWWWWWWWWWWWWWWWWW,;=;===;=,=;===..="
DATA "|-.====;=,WWWWCWWWWWWWWWWWWWWWWWW,=;=====;=;======="
DATA "|-.===;=,WWWWWCWWWWWWWWWWWWWWWWWW,;=======;===,===="
DATA "|,.==;=,WWWWWWWWWWWWWWWWWWWWWWWWW,=;=========.....="
DATA "|-.===;,WWWWWWWWWWWWWWWWWWWWWWWW,=;=,=======.:::::."
DATA "|-.==;,WWWWWWWCWWWWWWWCWWWWWWWWW,;==,======..:BBB:."
DATA "|,.=;,WWWWWWWCWWWWWWWWCWWWWWWWWW,=;,,,====.::::::::"
DATA "|-.;,WWCCCCWWCWWWWWWWCWWCCWWWWWW,;=,,,===,=..BOOOO."
DATA "|-;,,CCCCCCCCWWCCCWWWCWCCCCWWWW,;==,,,==,,==.BWW.O."
DATA "|,.;,CC,,CCWCWCCCCCWWCWCCCCWWWW,=;,,,,==,,,=.BW.OOO"
DATA "|-.,;,,,,CCWWWCCCCCCCWW,,CCCWW,,;=,,,,,=,,...RRRRO."
DATA "|-.,=;,;,CCWWW,,,CCCCWW,=,CCWW,;,=,,,,,,,.RRR==RRR."
DATA "|,.,,,;,,CCWW,;,;,CCWW,,;,CCW,;,,,,,,,,,,.R.======="
DATA "|-.,,,,;,CCW,;,;,,CCWW,;,,CCW,,;,,,,,,,,,,..=C====="
DATA "|....,;,,CC,;,,,;,CCW,;,;,,,,,;,,,,,,,,,,,.==C===,."
DATA "|++;+..;.,,;...;,,CCW,,;,;,;,;,,,,,,,,,,,,.==C===,."
DATA "|+++;+++;+;++++.;.,,,.;...;.;..............OO====,."
DATA "|++;+++++;+++++++;+;+;+++++;++++++++++++++.OO====,."
DATA "|+++++++++++++++++;+;++++++++++++++++++++++.======,"
DATA "KEEP"

DATA "TO HOUSE"
