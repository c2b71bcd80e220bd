REM F5 RUNS THIS. F3 TURNS TO THE HERO'S PICTURE, AND ON TO THE MAP.
GOSUB LOAD_ASSETS
GAMEPAD 1
REM IN PIXELS A FRAME. TRY OTHER NUMBERS!
GRAVITY=0.4
JUMP_SPEED=4
MAP=LEVEL1
GOSUB DRAW_MAP

START:
REM THE HERO STARTS AT THE MAP'S FIRST MARKER.
X=MARKER_X(1)
Y=MARKER_Y(1)
DY=0
REPEAT
  GOSUB WALK
  GOSUB FALL
  IF ON_GROUND AND (UP(0) OR BUTTON(0)) THEN DY=-JUMP_SPEED
  CAMERA_X=X-28
  GOSUB SCROLL_MAP
  SPRITE 0,X-CAMERA_X,Y-CAMERA_Y,HERO1
  WAIT 0.04
  REM WHICH TILE IS BEHIND THE HERO'S MIDDLE?
  MAP_X=X+4
  MAP_Y=Y+4
  GOSUB TILE_AT
  IF (TILE_FLAGS AND HARMFUL) OR Y>MAP_HEIGHT THEN GOTO START
UNTIL TILE_FLAGS AND GOAL
LAYER 1
PRINT "YOU WIN!"
END

REM TAKES A STEP, UNLESS A SOLID TILE IS IN THE WAY.
WALK:
WAY=LEFT(0)-RIGHT(0)
MAP_X=X+3.5+4.5*WAY
MAP_Y=Y+7
GOSUB TILE_AT
IF (TILE_FLAGS AND SOLID)=0 THEN X=MAX(0,X+WAY)
RETURN

REM FALLS FASTER AND FASTER, UNTIL A FOOT IS ON A SOLID TILE.
FALL:
DY=MIN(DY+GRAVITY,4)
Y=Y+DY
ON_GROUND=FALSE
MAP_Y=Y+8
FOR MAP_X=X TO X+7 STEP 7
  GOSUB TILE_AT
  IF DY>0 AND (TILE_FLAGS AND SOLID) THEN
    Y=8*INT(MAP_Y/8)-8
    DY=0
    ON_GROUND=TRUE
  END IF
NEXT MAP_X
RETURN
END
LOAD_ASSETS:
DIM _BITS(15),_FLAGS(63,63),_COLUMNS(0),_ROWS(0),_TILES(0),_MARKERS(0),_MAP$(0,63),_MARKER$(0,100),_COLUMN(0,100),_ROW(0,100)
RESTORE ASSETS
REPEAT
  READ _KIND$,_NUMBER
  IF _KIND$="SPRITE" THEN READ _BITS(0),_BITS(1),_BITS(2),_BITS(3),_BITS(4),_BITS(5),_BITS(6),_BITS(7),_BITS(8),_BITS(9),_BITS(10),_BITS(11),_BITS(12),_BITS(13),_BITS(14),_BITS(15),_INK0,_INK1,_INK2,_INK3
  IF _KIND$="SPRITE" THEN DEF SPRITE _NUMBER,_BITS,_INK1,_INK2,_INK3
  IF _KIND$="TILES" THEN
    READ _WIDTH,_HEIGHT
    LAYER OPEN 3,_WIDTH,_HEIGHT,0
    FOR _Y=0 TO _HEIGHT-1
      READ _ROW$
      FOR _X=0 TO _WIDTH-1
        COLOR INSTR("123456789ABCDEF",MID$(_ROW$,_X+1,1))
        PLOT _X,_Y
      NEXT
    NEXT
    GET BLOCK _NUMBER,0,0 TO _WIDTH-1,_HEIGHT-1
    LAYER CLOSE 3
    LAYER 0
  END IF
  IF _KIND$="TILES" THEN FOR _I=0 TO 63
    READ _FLAGS(_NUMBER,_I)
  NEXT
  IF _KIND$="MAP" THEN
    READ _COLUMNS(_NUMBER),_ROWS(_NUMBER),_TILES(_NUMBER),_MARKERS(_NUMBER)
    FOR _Y=0 TO _ROWS(_NUMBER)-1
      READ _MAP$(_NUMBER,_Y)
    NEXT
    FOR _I=1 TO _MARKERS(_NUMBER)
      READ _MARKER$(_NUMBER,_I),_COLUMN(_NUMBER,_I),_ROW(_NUMBER,_I)
    NEXT
  END IF
UNTIL _KIND$="END"
RESTORE
DIM _LEVEL(63,63),MARKER$(100),MARKER_X(100),MARKER_Y(100)
HERO1=0
LEVEL1=0
SOLID=1
HARMFUL=2
GOAL=8
MAP_LAYER=0
RETURN

DRAW_MAP:
REM DRAWS THE MAP NUMBER MAP ON LAYER MAP_LAYER, AND LISTS ITS MARKERS.
_MAP=MAP
MAP_WIDTH=8*_COLUMNS(_MAP)
MAP_HEIGHT=8*_ROWS(_MAP)
LAYER OPEN MAP_LAYER,MAX(MAP_WIDTH,64),MAX(MAP_HEIGHT,64),SGN(MAP_LAYER)
PUT BLOCK _TILES(_MAP),0,0
GET 0,0 TO 63,63
CLS
FOR _Y=0 TO _ROWS(_MAP)-1
  FOR _X=0 TO _COLUMNS(_MAP)-1
    _TILE=INSTR("123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ#=+-*/<>()[]{}!?@$%&:;,^_|~\",MID$(_MAP$(_MAP,_Y),_X+1,1))
    _LEVEL(_X,_Y)=_TILE
    PUT 8*_X,8*_Y,8*(_TILE MOD 8),8*INT(_TILE/8),8,8
  NEXT
NEXT
MARKERS=_MARKERS(_MAP)
FOR _I=1 TO MARKERS
  MARKER$(_I)=_MARKER$(_MAP,_I)
  MARKER_X(_I)=8*_COLUMN(_MAP,_I)
  MARKER_Y(_I)=8*_ROW(_MAP,_I)
NEXT
RETURN

SCROLL_MAP:
REM KEEPS CAMERA_X AND CAMERA_Y WITHIN THE MAP, AND SCROLLS THERE.
CAMERA_X=INT(MAX(0,MIN(CAMERA_X,MAP_WIDTH-64)))
CAMERA_Y=INT(MAX(0,MIN(CAMERA_Y,MAP_HEIGHT-64)))
LAYER OFFSET MAP_LAYER,CAMERA_X,CAMERA_Y
RETURN

TILE_AT:
REM SETS TILE_NUMBER AND TILE_FLAGS FOR THE PIXEL MAP_X,MAP_Y.
TILE_NUMBER=0
TILE_FLAGS=0
IF MAP_X<0 OR MAP_Y<0 OR MAP_X>=MAP_WIDTH OR MAP_Y>=MAP_HEIGHT THEN RETURN
TILE_NUMBER=_LEVEL(MAP_X/8,MAP_Y/8)
TILE_FLAGS=_FLAGS(_TILES(_MAP),TILE_NUMBER)
RETURN
ROM:
REM TITLE: MY PLATFORMER
REM HELP: LEFT AND RIGHT WALK. UP OR A BUTTON JUMPS. REACH THE FLAG!
REM LOADER: 83 LINES FROM LOAD_ASSETS CHECKSUM 381B85D4
ASSETS:
REM SPRITE HERO1
DATA "SPRITE",0
DATA 5,80,21,84,89,101,85,85,93,117,87,213,21,84,5,80
DATA 0,8,13,4
REM TILES TILES1
DATA "TILES",0,64,64
DATA "........999999996666666625552555.........7....7..28............."
DATA "........9A99A99A6667666625552555.........777777..2888..........."
DATA "........A6AA6AA66666666622222222.........7....7..288888........."
DATA "........666666666666665655255525.1...1...7....7..2888..........."
DATA "........665666666566666655255525.2...2...7....7..28............."
DATA "........666666766666666622222222123.123..777777..2.............."
DATA "........666666666666676625552555123.123..7....7..2.............."
DATA "........67666666666666662222222222332233.7....7.323............."
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA "................................................................"
DATA 0,1,1,1,2,4,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0
REM MAP LEVEL1
DATA "MAP",0,24,8,0,1
DATA "........................"
DATA "........................"
DATA "........................"
DATA "........................"
DATA "..............33........"
DATA "......3...........4...6."
DATA "1111111111..111111111111"
DATA "2222222222..222222222222"
DATA "HERO",1,5
DATA "END",0
