REM A SOLUTION WITH GOTO, NUMBER INPUTS AND ITS OWN TRAP MESSAGES. THE FIRST TRAP ENDS THE PROGRAM.
TRAP_DOOR=2
OGRE_DOOR=1
BANSHEE_DOOR=2
TOP:
LIFE=50
PRINT "Welcome to dungeon escape."
PRINT "1) Play the game"
PRINT "2) Exit the game"
INPUT M
IF M<>1 THEN END
PRINT "Welcome player. You wake up in a dark hallway, and three doors appear to be your way out."
PRINT "Which door will you choose? 1, 2, or 3."
INPUT "prompt>";D
IF D=TRAP_DOOR THEN GOTO PIT
LIFE=LIFE+50
PRINT "You pass through the door and a sense of strength comes over you. Your new HP is "+LIFE
PRINT "You see another set of three doors."
PRINT "Which door will you choose? 1, 2, or 3."
INPUT "Prompt>";D
IF D=OGRE_DOOR THEN GOTO WASPS
IF D=BANSHEE_DOOR THEN GOTO SPIKES
PRINT "You open the door and.... nothing happens. Lucky you!"
GOTO BOSS
WASPS:
LIFE=LIFE-50
PRINT "Wasps!"
GOTO BOSS
SPIKES:
LIFE=LIFE-50
PRINT "Spikes. Life left: "+LIFE
BOSS:
PRINT "You see no obstacles and your HP is now "+LIFE+". ";
AGAIN:
INPUT "Press R when ready";R$
IF R$<>"R" THEN GOTO AGAIN
PRINT "You see a dragon appear before you. It breathes fire upon you ";
IF LIFE<=50 THEN PRINT "and your weak body is engulfed immediately. Game over!"
IF LIFE>50 THEN PRINT "but you managed to escape with small wounds. Congratulations, you've escaped the dungeon!"
GOTO TOP
PIT:
PRINT "You fall down a well and die behind door "+D
