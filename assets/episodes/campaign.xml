<episode version="1" title="The Hall of Statues" author="Citadel">
  <description>Forty levels under the Citadel, the Evil Mutant keeps everyone who ever lost to him. You only came for the gems.</description>
  <inventory gems="10" whips="2"/>

  <!-- Chapter 1: the cellars -->
  <level title="The Tradesman's Entrance">
    <features palette="cellars" chance_odds="none"/>
    <grid><![CDATA[
      {////\//////////\//////RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
      {/////////////////////RRRRRRRRRRRRRRRRR#R#R#R#R#R#R#RRRRRRRRRRRRR}
      {/\//////     //////\/RRRRRRRRRRRRRRRRR#############RRRRRRRRRRRRR}
      {////              ///RRRRR#R#R#R#R#RRR#           #RRR#R#R#R#R#R}
      {//        K       ///RRRRR#########RRR# *   K   * #RRR#########R}
      {//    *          ////RRRRR#       #RRR#  ##   ##  #RRR#   !   #R}
      {////             ////RRRRR#   *   #RRR#  #1   1#  #RRR#       #R}
      {/////        +  ///\/RRRRR#  * *  #RRR#           #RRR#       #R}
      {///////         /////RRRRR#   W   #RRR# +       + #RRR#   C   #R}
      {//\////////      ////RRRRR#       #RRR#           #RRR#       #R}
      {/////\//\///   + /////RRRR#       #R#R#           #R#R#       #R}
      {/////////////    /\//RRRRR###XXX###########   ############ ####R}
      {/////         +  ////RRRRR#       #                   #       #R}
      {//               ////RRRRR#       #             1   1 #       #R}
      {/           +     ///RRRRR#       #   #   #   #   #   #       #R}
      {/         +          RR   #       /                   #       #R}
      {/ P ! + +              ô  D W     /            1   1  D       #R}
      {/                    RR   #  W W  /                   ##     ##R}
      {/                ////RRRRR#   W   #   #   #   #   #   ###   ###R}
      {///            //////RRRRR#       #             1   1 #### ####R}
      {//////       /////\//RRRRR#       #                   #   L   #R}
      {/\///////////////////RRRRR#####################################R}
      {//////\//////\////////RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
    ]]></grid>
    <text x="41" y="2">CITADEL</text>
    <text x="3" y="12">GEMS=LIFE</text>
    <text x="8" y="1">A KEY</text>
    <text x="28" y="21">WHIPS</text>
    <text x="55" y="21">STAIRS</text>
    <text x="39" y="21">RED=1 GEM</text>
    <field type="script" area="32 12 33 20">
      say Ivy. Stand beside it and crack your whip: it hits all eight cells around you, monsters included.
    </field>
    <script for="tablet" x="4" y="16">
      say Under this castle the Evil Mutant keeps everyone who ever lost to him, as statues. He also keeps gems. You are small, and fond of gems.
      say Find a key, let yourself in and take the stairs.
    </script>
    <script for="tablet" x="58" y="5" footnote="yes">
      say A notice: NO HAWKERS, NO HEROES. It says nothing about burglars.
    </script>
    <plan>
      start gems 10 whips 2 power 2
      go 4 16
      collect key 1 0 0 20 22
      go 23 16
      collect whip 4 27 12 33 20
      collect key 1
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 1
      score 0
      inventory gems 10 whips 2 teleports 0 keys 0 power 2
      play 93999666699777779912333333333663669639333999w6999666669777999911 6b16b16a
      play 1333336666333363332 af309921
    </tape>
  </level>

  <level title="The Wine Cellar">
    <features palette="cellars" floor_pattern="bricks" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#####     #######     #######     #######     #######     ######}
      {###         ###   1K1   ### ####### ###   *C*   ###1   K   1####}
      {## #+#   #W# #  1 111 1  # +#     #+ #  * ### *  #  Y  Y  Y  ###}
      {## # # # # # #####   #####1 # #K# # 1#           # 1  1 1  1 ###}
      {## # # # # # # 1 1   1 1 #  # ### #  #  *  W  *  #Y  Y   Y  Y###}
      {## # # # # # #####   #####  #  1  #  # ###   ### #  1  Y  1  ###}
      {##           #+         +#  ### ###  #           # Y  Y Y  Y ###}
      {##           #           #           #           #           ###}
      {####### ########### ########### ###########D########### ########}
      {#                        #                       #             #}
      {# P  !                   D                       D             #}
      {#                        #                       #             #}
      {####### ########### ########### ########### ###########D########}
      {##           #           #           #           #           ###}
      {##  YY   YY  #           #####   ##### ######### # ###   ### ###}
      {## Y+ Y Y*WY #           #2  #   #  2# #1  1  1# #  1 # # 1  ###}
      {##  YY   YY  #RRR  RRRRRR# ### 2 ### # # ##### # #           ###}
      {##    YYY    #RRR+ RRRRRR#           #   1#W#1   # ##     ## ###}
      {##   Y * Y   #RRRR  RRRRR# ###2 2### #   1   1   # ###   ### ###}
      {###   YYY   ###RRRR   !R###   2K2   ###+       +####### ########}
      {#####     #######RRRRR#######     #######     #######  L  ######}
      {################################################################}
    ]]></grid>
    <text x="2" y="9">DRY</text>
    <text x="14" y="9">RED</text>
    <text x="26" y="9">PORT</text>
    <text x="44" y="9">RARE</text>
    <text x="50" y="9">FIZZ</text>
    <text x="2" y="13">CASK</text>
    <text x="14" y="13">DREGS</text>
    <text x="26" y="13">GREEN</text>
    <text x="38" y="13">SOUR</text>
    <text x="56" y="13">DOWN</text>
    <script for="tablet" x="5" y="11">
      say A key opens one door and stays in it. Keys keep from level to level.
      say There is one to spare down here, and the rare vintages are worth it.
    </script>
    <script for="tablet" x="22" y="20" footnote="yes">
      say Cellar book, last entry: 'The Master lost a game today. We are not to mention it.' The rest of the page is stone.
    </script>
    <plan>
      start gems 14 whips 4 power 2
      go 5 11
      collect key 1
      go 26 11
      collect key 2 26 0 48 22
      collect chest
      collect key 1
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 2
      score 0
      inventory gems 14 whips 4 teleports 0 keys 0 power 2
      play 9639936666666666977998973211133366663696669759778937125331311332 42aa28fb
      play 3221137798889999666666669779779964113313336666396666977789991113 1cae9d34
      play 233113312113332 eab8786c
    </tape>
  </level>

  <level title="Rats in the Granary">
    <features palette="cellars" chance_odds="none" delay_medium="30000"/>
    <grid><![CDATA[
      {################################################################}
      {########   XX         ###               @       ###    X########}
      {####  #    XX #       ###  #            @     # ###    XXX  ####}
      {#     #    XX #        #  1#  XXXXX     @1111 #  #  +  XXX    *#}
      {# +        XX          #     XXXXXXX    @        #     XXX     #}
      {#   Y      XX   1 1 1  #    XXX   XXX   @1111    #     XXX 2 2 #}
      {#  YYY     XX          #    XXX K XXX   @        #   Y XXX     #}
      {#          XX          #    XXX   XXX   @1111    #  YYYXXX     #}
      {#          XX   1 1 1  #     XXXXXXX    @        #     XXX 2 2 #}
      {#          XX          #      XXXXX     @        #     XXX     #}
      {#          XX          -                @@@@@@@@@#     XXX    ##}
      {#  P !     XX   1 1 1  -                @        D  W  XXX 2 2L#}
      {#          XX          -                @        #     XXX    ##}
      {#          XX          #          XXXXX     @@@@@#     XXX     #}
      {#          XX   1 1 1  #        XXXXXXXXX   @111 #   Y XXX 2 2 #}
      {#   Y      XX          #    Y  XXX  *  XXX  @    #  YYYXXX     #}
      {#  YYY     XX          #   YYY XXX C * XXX  @111 #     XXX     #}
      {#          XX   1 1 1  #       XXX  *  XXX  @    #     XXX 2 2 #}
      {#          XX          #        XXXXXXXXX   @111 #     XXX     #}
      {##         XX     Y    #  1       XXXXX     @    #     XXX    ##}
      {### +  W   XX    YYY  ###  1                @   ### +  XXX  *###}
      {####       XX         ###                   @   ###    XXX  ####}
      {################################################################}
    ]]></grid>
    <text x="24" y="0">DO NOT FEED RATS</text>
    <field type="script" area="50 10 50 12">
      say Something green is awake behind the sacks. Bug-eyes are quicker than rats, and bite for 2.
      set delay_medium 4
    </field>
    <field type="script" area="23 10 23 12">
      change activator_1 floor
    </field>
    <script for="tablet" x="5" y="11">
      say A monster walks straight at you, whatever is in the way. If that is a crumbling wall, both are finished.
      say Save your whips. Stand where the rats must chew a way in for you.
    </script>
    <plan>
      start gems 18 whips 6 power 2
      go 5 11
      go 7 20
      go 8 11
      wait 110
      go 25 6
      wait 200
      collect key 1
      go 52 11
      wait 60
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 3
      score 0
      inventory gems 18 whips 6 teleports 0 keys 0 power 2
      play 9311333123377897899955555555555555555555555555555555555555555555 780f8989
      play 5555555555555555555555555555555555555555555555555555555555555555 a5a6c132
      play 5596w3w399999963333988955555555555555555555555555555555555555555 4993fe35
      play 5555555555555555555555555555555555555555555555555555555555555555 48f7cc65
      play 5555555555555555555555555555555555555555555555555555555555555555 97e83d5e
      play 55555555555555555555555555555556333366669663w6697777144713336699 84e06d90
      play 9993333333963555555555555555555555555555555555555555555555555555 f89c2813
      play 55555555596w36999333 18e91366
    </tape>
  </level>

  <level title="Pugney Walks Straight">
    <features palette="cellars" appearance="openable_wall_3=statue" show="stop" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {################################################################}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#   +   ##  111  ##  2222 ##   2   ##   2   ##  222  ## " +   ##}
      {# < W    -   *    -        - 2   2  - 2 K 2  -        -     + ##}
      {#       ##  111  ##  2222 ##   2   ##   2   ##  222  ##       ##}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#### ################# ################# #################D#####}
      {####-#################-#################-#################6#####}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#       ##       ##   +   ##       ##  1 1  ##       ##       ##}
      {# P  !   -   W    -   +   ##   !    -       ##   W   ##   L   ##}
      {#       ##       ##   [   ##       ##  1 1  ##       ##       ##}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#### ################# ######## ################# ##############}
      {####-#################-########-#################-##############}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {#       ## 1 1 1 ##  1111 ##  XXX  ##  2 2  ## 1 1 1 ##   *   ##}
      {#        -        -  1111  -  XCX   -  2 2   - 1 | 1  -  *W*  ##}
      {#  + +  ## 1 1 1 ##  1111 ##  XXX  ##  2 2  ## 1 1 1 ##   *   ##}
      {##     ####     ####     ####     ####     ####     ####     ###}
      {################################################################}
      {################################################################}
    ]]></grid>
    <colour x="2" y="2">22222    22222    22222             44444    44444    44444</colour>
    <colour x="1" y="3">222 222  22   22  22    2           444 444  44   44  4 4 444</colour>
    <colour x="1" y="4">2 2 2222 222 2222 22222222          4 4 4 44 44444444 44444 4</colour>
    <colour x="1" y="5">2222222  22   22  22    2           444 444  44   44  4444444</colour>
    <colour x="2" y="6">22222    22222    22222             44444    44444    44444</colour>
    <colour x="4" y="7">2                 2                 4</colour>
    <colour x="2" y="9">22222    22222    22222             44444    44444    44444</colour>
    <colour x="1" y="10">2222222  2222222  222 222           44 4 44  4444444  4444444</colour>
    <colour x="1" y="11">2 22 222 222 2222 222 222           4444444  444 444  444 444</colour>
    <colour x="1" y="12">2222222  2222222  222 222           44 4 44  4444444  4444444</colour>
    <colour x="2" y="13">22222    22222    22222             44444    44444    44444</colour>
    <colour x="4" y="14">2                 2                          4</colour>
    <colour x="2" y="16">22222    22222    22222             44444    44444    44444</colour>
    <colour x="1" y="17">2222222  2 2 2 2  22    2           44 4 44  4 4 4 4  444 444</colour>
    <colour x="1" y="18">22222222 22222222 22    22          44 4 444 4 4 4 44 44   44</colour>
    <colour x="1" y="19">22 2 22  2 2 2 2  22    2           44 4 44  4 4 4 4  444 444</colour>
    <colour x="2" y="20">22222    22222    22222             44444    44444    44444</colour>
    <text x="28" y="8">PUGNEY</text>
    <script for="tablet" x="5" y="11">
      say Monsters will not cross a marked threshold until you have. Look into each room before you step in.
      say One of the statues has been left out here. Its tablet is in the middle room.
    </script>
    <script for="tablet" x="31" y="11">
      say The statue by the stairs sneezes. "Pugney. I lost a game on the Mutant's board, and you will have to win one. So learn to walk."
      say "Pick one of eight directions and keep to it. I have 2 points a turn. An octagon of our colour costs 1, one of his costs 2, and a square crossed on the way costs 1 more. His door octagons cost just 1."
      say "The first step is allowed whatever it costs. Crossing a square of his colour ends the walk. And all that we tread on turns our colour. See you down there."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 18 whips 6 power 2
      go 5 11
      go 4 4
      go 13 11
      go 31 11
      collect key 1
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 4
      score 0
      inventory gems 18 whips 6 teleports 0 keys 0 power 2
      play 9637798789123236336993399336633323633699698789993369699897899336 3c44eeed
      play 99666633663332123 12148171
    </tape>
  </level>

  <level title="Snakes and Larders">
    <features palette="cellars" floor_pattern="dots" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#         ##########      ###########   .     #########     ####}
      {#      T  #######     .    #########    . .    ######  2 2  2 ##}
      {# P !     #######     .<    #######       .     ####-        + #}
      {#       T #######            #####  .   ###         - [    K  .#}
      {#         ####### ..####  ..  ###      #####  .  .  -        + #}
      {#################   #####        .    #######    .  -  2 2  2 ##}
      {#################.. ######    .  .   #########      ###     ####}
      {#################   #######   .     ############################}
      {#             ###   ###########X################################}
      {# +                 ########### ####################   * * *  ##}
      {#             ###   ##*  .   .   .   .   .   .   .    3      T##}
      {#   YYYYYYY   ########*    .   .   .   .   .   .   .     C |3 ##}
      {#             ##################################################}
      {#   YYYYYYY   ##################################################}
      {#             ###   #######   .     ##########     ####     ####}
      {# +                 ######    . .    ########       # 1111    ##}
      {#             ###    ####       .     ######     .  - "      W #}
      {#######D#########    ###  .   ###  .   ####  .      - 1111 K  .#}
      {#######D#########     .  .   #####       .      #   -        W #}
      {####### ##########    .     #######    . .     ###### 1111    ##}
      {#####  L  ########         #########   .      #########     ####}
      {################################################################}
    ]]></grid>
    <text x="4" y="8">KITCHEN</text>
    <text x="54" y="0">CHEESE</text>
    <text x="55" y="22">HAMS</text>
    <text x="54" y="9">SWEETS</text>
    <field type="teleport_target" area="1 9 13 21"/>
    <field type="no_teleport" area="1 18 13 21"/>
    <script for="tablet" x="4" y="3">
      say No door. Pick up a scroll and teleport: in this house, every teleport lands in the kitchen.
      say So does every trap. That is a nuisance on the way out and a short cut on the way home.
    </script>
    <plan>
      start gems 22 whips 6 power 2
      go 4 3
      collect teleport 2 0 0 10 6
      teleport
      go 59 4
      go 62 4
      go 59 18
      collect whip 55 15 63 22
      go 62 18
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 5
      score 0
      inventory gems 22 whips 6 teleports 0 keys 0 power 2
      play 9399323t36699977999966663333366999996339966633366696996333963999 43309385
      play 3366633333999999339966633333399999966333w2366999396139413333222 6d81ffc9
    </tape>
  </level>

  <level title="The Powder Magazine">
    <features palette="cellars" chance_odds="none"/>
    <grid><![CDATA[
      {RRRRR#######RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#######RRRRR}
      {RRR###########RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR###########RRR}
      {RR####     ###########################################    ####RR}
      {R###  <W     XXXXXXXXXXXXX#######XXXXXXXXXXXXXXXXXX ##3333 *###R}
      {R##  W        XXXXXXXXX[XX#33*33#XXXXXXXXXXXXXXXXXB XX-333  T##R}
      {R###  W      XXXXXXXXXXXXX#33333#XXXXXXXXXBXXXBXXXX ##3333 *###R}
      {RR####     XXXXXXXBXXXXXXX###X###XXXXXXXXXXXXXXXXXXXX#    ####RR}
      {RRR####  #XXXXXXXXXXXXXXXXXXXXX#####XXXXXXXXXXXXXXXXX########RRR}
      {RRRRR##  #XXXXBXXXXXXXXXXXXXXXX#333#XXXXXXXXXXXXXXXXX######RRRRR}
      {#######  #XXXXXXXXXXXXBXXXXXXXX#333#XXXXXXBXXXXXXXXXX###########}
      {#          XXXXXXXXXXXXXXXXXXXX##X##XXXXXXXXXXXXXXXXX###3333 " #}
      {# P !     BXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXBXXXBXXBD-3333  L#}
      {#          XXXXXXXXXXXXXXXBXXXXXXXXXXXBXXXXXXXXXXXXXX###3333   #}
      {#######  #XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX###########}
      {RRRRR##  #XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX######RRRRR}
      {RRR####  #XXXXBXXXXXXXXXXXXXXXBXXXBXXXXXXXXXXXBXXXXXX########RRR}
      {RR####     XXXXXXXXX######XXXXXXXXXXXX##X##XXXXXXXXXX#    ####RR}
      {R###+        XXXXXBXX2222#XXXXXXXXXXXX#333#XXXXXXBX ##2222 *###R}
      {R##   +       XXXXXX#222C#XXXXXXXXXX|X#3*3#XXXXXXX  XX-222  W##R}
      {R###+        XXXXXXX######XXXXXXXXXXXX#####XXXXXXXX ##2222 *###R}
      {RR####     ###########################################    ####RR}
      {RRR###########RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR###########RRR}
      {RRRRR#######RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#######RRRRR}
    ]]></grid>
    <text x="26" y="2">NO SMOKING</text>
    <text x="25" y="20">NO, REALLY</text>
    <field type="teleport_target" area="1 1 10 21"/>
    <script for="tablet" x="4" y="11">
      say A bomb clears monsters, doors and crumbling walls for four cells around, even through stone. It never hurts you.
      say Each blast uncovers the next bomb. Not all of them lead to the stairs.
    </script>
    <plan>
      start gems 25 whips 6 power 2
      go 4 11
      collect whip 1 1 12 8
      go 10 11
      go 14 8
      go 18 6
      go 22 9
      go 26 12
      go 30 15
      go 34 15
      go 38 12
      go 42 9
      go 46 11
      go 50 11
      go 53 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 6
      score 0
      inventory gems 25 whips 6 teleports 0 keys 0 power 2
      play 9396988787961133233399969993633363336333993399969996933399339636 cf0944e6
      play 695w6w66w663 e95f131f
    </tape>
  </level>

  <level title="The Skittle Alley">
    <features palette="cellars" floor_pattern="bricks" chance_odds="none" delay_fast="30000"/>
    <grid><![CDATA[
      {################################################################}
      {#+         #########################################        +  #}
      {#        0                 -1 1 1 1 1 1 1 1 1 1    ~     K    *#}
      {#YY        #########################################        +  #}
      {#YY        #####################################################}
      {#YY        ####===============   ================###           #}
      {#YY  0                           ================###        W  #}
      {#YY          0                   ================###     K    *#}
      {#          ####==============       - 2 2 2 2 2 2  ~        W  #}
      {#          ####==================================###           #}
      {#          #####################################################}
      {# P !      ##########################################   #      #}
      {#          ##########                         3    ## + #      #}
      {#                       0                   3   3  ##   ###    #}
      {#             0                           3   3  3 ~~   DD   L #}
      {#YY                                         3   3  ##   ###    #}
      {#YY        ##########                         3    ## + #      #}
      {#YY  0     #####################################################}
      {#YY                        ==            #                     #}
      {#YY                        ==            ~    *   *   *   *    #}
      {#            0      ==            ==     #                  C  #}
      {#+                  ==            ==     #          !          #}
      {################################################################}
    ]]></grid>
    <text x="13" y="0">PRACTICE</text>
    <text x="13" y="4">MIND THE GUTTERS</text>
    <text x="13" y="11">STRIKE</text>
    <text x="13" y="17">TRICK SHOT</text>
    <field type="script" area="30 12 30 16">
      say The pins are blue, and blue is fast. They bite for 3.
      set delay_fast 6
    </field>
    <field type="teleport_target" area="1 1 10 21"/>
    <script for="tablet" x="4" y="11">
      say Walk into a boulder to roll it, in any of eight directions. It flattens monsters and shorts out a live wall.
      say Pits swallow boulders and burglars alike. If you run out of balls, restart the level.
    </script>
    <script for="tablet" x="52" y="21" footnote="yes">
      say House record: the Mutant, 300. Runner-up: the small statue holding the towels.
    </script>
    <plan>
      start gems 25 whips 6 power 2
      go 4 11
      push 9 2 51 2
      collect key 1
      push 13 7 30 7
      push 30 7 31 8
      push 31 8 51 8
      collect key 1
      collect whip
      push 14 14 51 14
      push 24 13 25 14
      push 25 14 52 14
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 7
      score 0
      inventory gems 25 whips 6 teleports 0 keys 0 power 2
      play 9377899999966666666666666666666666666666666666666666669666637444 165f2391
      play 4144444444444444444444444444444444444444441133366666666666666666 2944a01c
      play 8326666666666666666666669996339931377744411144444444444444444477 0dd7857c
      play 7144444444444444444111133363666666666666666666666666666666666666 5608842f
      play 6774444444444444444444444444326666666666666666666666666666993366 c7b14aab
      play 963 e17b73b7
    </tape>
  </level>

  <level title="The Clock Room">
    <features palette="cellars" delay_fast="30000" chance_odds="none"/>
    <grid><![CDATA[
      {###########################YYYYYYYYYYY##########################}
      {###### ################YYYY###########YYYY############### ######}
      {## #     # ##########YY####   XXKXX   ####YY######### #  *  # ##}
      {###   +   #########YY##       XXXXX  [    ##YY########   2   ###}
      {##      +  ######YY##   F  3  3 3 3  3  F   ##YY#####  2   2  ##}
      {#   P #     ####Y##      3      Z      3      ##Y### *   #   * #}
      {##         ####Y##     3      3   3      3     ##Y###  2   2  ##}
      {###   !   ####YY#    3     3         3   ##33   #YY###       ###}
      {## #     # ###Y#    3    ##     F      ###       #Y## #     # ##}
      {###### ######Y#    3F     ###       ####     3    #Y#####-######}
      {###### ########   3    3    ###   ###    3    3   ####### ######}
      {######     S     <3           #####           3|   DD     ######}
      {###### ########   3    3                 3  F 3   ####### ######}
      {###### ######Y#    3F           C            3    #Y##### ######}
      {## #     # ###Y#         3          F  3    3    #Y## #     # ##}
      {###       ####YY#   33     3         3     3    #YY###       ###}
      {##         ####Y##     3      3   3      3     ##Y###         ##}
      {#   W # W   ####Y##      3  Z          3S     ##Y###  +  #  +  #}
      {##         ######YY##   F  3  3 3 3  3      ##YY#####         ##}
      {###   W   #########YY##    "  XXXXX       ##YY########   L   ###}
      {## #     # ##########YY####   XXKXX   ####YY######### #     # ##}
      {###### ################YYYY###########YYYY############### ######}
      {###########################YYYYYYYYYYY##########################}
    ]]></grid>
    <text x="31" y="0">XII</text>
    <text x="31" y="22">VI</text>
    <text x="13" y="10">IX</text>
    <text x="50" y="10">III</text>
    <field type="script" area="14 11 14 11">
      say The clock strikes. So will they.
      set delay_fast 3
    </field>
    <field type="no_teleport" area="51 0 63 22"/>
    <script for="tablet" x="6" y="7">
      say Three spells keep time here. Slow makes monsters crawl, freeze stops them dead, and speed is a mistake.
      say The keys are at twelve and six. None of the spells lasts, so take each only when you need it.
    </script>
    <plan>
      start gems 25 whips 8 power 2
      go 6 7
      collect whip
      go 11 11
      go 32 5
      go 32 2
      go 28 17
      go 32 20
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 8
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 2
      play 331322221113339977798966666669999999696669333937ww89117111111133 7637778c
      play 3233336w337969999699999996333366666632111333 e3c13e15
    </tape>
  </level>

  <level title="Snoot Minds the Doors">
    <features palette="cellars" appearance="openable_wall_3=statue" chance_odds="none"/>
    <grid><![CDATA[
      {RRRRRRRRR###############RRRRRRRRRRRRRRRR###############RRRRRRRRR}
      {RRRRRRRRR#             #RRRRRRRRRRRRRRRR#         #   #RRRRRRRRR}
      {RR###RRRR# +    !    + #RRRRRRRRRRRRRRRR# +       6 L #RRRR###RR}
      {#######RR#             #RRRRRRRRRRRRRRRR#         #   #RR#######}
      {################D##############################D################}
      {#######              µµµ   ))))))))))   τττ              #######}
      {RR###                µ2µ   )33333333)   τ2τ                ###RR}
      {RRR#                 µµµ   )333K3333)   τττ                 #RRR}
      {RRR#  @@@@@@@@@   X        ))))))))))        X   (((((((((  #RRR}
      {RRR#  @1111111@    X                        X    (2222222(  #RRR}
      {RRR#  @1111111@   X        XXXXXXXXXX        X   (2222222(  #RRR}
      {RRR#  @11111K1@    X   B                Z   X    (2K22222(  #RRR}
      {RRR#  @1111111@   X                          X   (2222222(  #RRR}
      {RRR#  @1111111@    X         RRRRR          X    (2222222(  #RRR}
      {RRR#  @@@@@@@@@   X         RRRRRRRR         X   (((((((((  #RRR}
      {RRR#    $$$ ααα    ßßß ΓΓΓ   RRRRR    πππ ΣΣΣ      σσσ      #RRR}
      {RR###   $2$ α2α    ß2ß Γ2Γ            π2π Σ2Σ      σ2σ     ###RR}
      {####### $$$ ααα    ßßß ΓΓΓ            πππ ΣΣΣ      σσσ   #######}
      {###############   #############################D################}
      {#######RR#      !      #RRRRRRRRRRRRRRRR#   *     *   #RR#######}
      {RR###RRRR# W         W #RRRRRRRRRRRRRRRR# W         W #RRRR###RR}
      {RRRRRRRRR#  +   P   +  #RRRRRRRRRRRRRRRR#*     C     *#RRRRRRRRR}
      {RRRRRRRRR###############RRRRRRRRRRRRRRRR###############RRRRRRRRR}
    ]]></grid>
    <colour x="21" y="5">444   4444444444   444</colour>
    <colour x="21" y="6">4 4   4        4   4 4</colour>
    <colour x="21" y="7">444   4        4   444</colour>
    <colour x="6" y="8">444444444            4444444444            444444444</colour>
    <colour x="6" y="9">4       4                                  4       4</colour>
    <colour x="6" y="10">4       4                                  4       4</colour>
    <colour x="6" y="11">4       4                                  4       4</colour>
    <colour x="6" y="12">4       4                                  4       4</colour>
    <colour x="6" y="13">4       4                                  4       4</colour>
    <colour x="6" y="14">444444444                                  444444444</colour>
    <colour x="8" y="15">444 444    444 444            444 444      444</colour>
    <colour x="8" y="16">4 4 4 4    4 4 4 4            4 4 4 4      4 4</colour>
    <colour x="8" y="17">444 444    444 444            444 444      444</colour>
    <text x="10" y="22">DOOR 1</text>
    <text x="41" y="22">DOOR 2</text>
    <text x="10" y="0">DOOR 3</text>
    <text x="41" y="0">DOOR 4</text>
    <text x="18" y="0">SNOOT</text>
    <field type="teleport_target" area="4 5 59 17"/>
    <script for="tablet" x="16" y="19">
      say The guards are held by tripwires that you cannot see. Cross one, and that whole company is let loose.
      say The red carpets show where. Each of the three big companies guards a key, so wake them one at a time.
    </script>
    <script for="tablet" x="16" y="2">
      say Across the hall, a statue yawns. "Snoot. Doorman. The board has four doors, two ours and two his, each three octagons wide."
      say "We all start outside. Entering by a door we hold takes a turn and 2 points, and puts you on one of its octagons. With points left, keep straight on."
      say "Leaving costs 1 from a door's octagon, and the door is ours. Walk at it head on, or start the turn there; a mage must start there. Nobody comes back: out by his door you are safe, out by ours you are lost."
      say "Hold both of his doors and we win. He knows that works both ways."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 30 whips 8 power 2
      go 16 19
      collect whip 2 9 19 23 21
      go 12 11
      go 23 11
      go 16 2
      go 40 11
      go 51 11
      go 31 7
      collect chest
      collect whip
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 9
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 2
      play 797144196699336637447778877739999963333777777779133663366963w336 20cf2cef
      play 66666669333999996333w3377777711144741144477366696333333332331237 6cdb4724
      play 74419666936663744477787777899999999693 f22eca09
    </tape>
  </level>

  <level title="The Oubliette">
    <features palette="cellars" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#        < #========     ======#======     =========#        3 #}
      {# P               - 111111     #    - 2 2 2  -      - B       3#}
      {#   !          0  - 111111     ~    - 2 2 2  -      -        3 #}
      {#          #======- 111111=====#====- 2 2 2 ========#  XXXXXX 3#}
      {# WW    ++ #========  *  ======#======  *  =========#  XXXXXX  #}
      {#          #========================================#  XXXKXX [#}
      {############=================#######================#  XXXXXX *#}
      {#=========================###       ###=============######X#####}
      {#======================###     3 3 3   ##=====*  "=======  ====#}
      {#======================#-    3       3   #===  ==  ======  ====#}
      {#====                  D-        *    L  X    ====*======  ====#}
      {#====               Z  #-    3       3   #=======  ======  ====#}
      {#====  ================###     3 3 3   ##======   =======  ====#}
      {#====  ===================###       ###========T====######D#####}
      {#####  #####=================#######================#     S    #}
      {#         |#========================================#        + #}
      {# C        #================ (XXX  =================#@@@@@     #}
      {#   111    #==============222(XXX    ===============#@333@     #}
      {#  1   1   -      .       222(XXX     (  .   .      -@333@     #}
      {# K 111    -    .   .     222(XXX     (    .        -@333@   + #}
      {#          #================ (XXX  =================#@@@@@    W#}
      {################################################################}
    ]]></grid>
    <text x="28" y="7">FORGET ME</text>
    <field type="teleport_target" area="53 15 62 16"/>
    <field type="script" area="36 10 37 12">
      say Below the last step the masonry ends, and something drips.
    </field>
    <script for="tablet" x="4" y="3">
      say The last of the cellars, and most of it is missing. No number of gems will save you from a pit.
      say Go round by the towers, and roll something heavy in front of you.
    </script>
    <plan>
      start gems 35 whips 12 power 2
      go 4 3
      collect whip 1 1 10 6
      push 15 3 31 3
      go 54 2
      collect key 1
      go 58 14
      go 58 15
      go 2 20
      go 20 12
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 10
      score 0
      inventory gems 35 whips 12 teleports 0 keys 0 power 2
      play 63116999966636636666666666666666696666w69ww66663666666666933333w 22267418
      play w1www312222324411114444441744174447474w4w1ww111w7717444441744444 f954b1d5
      play 4741177411799998999666666666663966969669666666333 58b1a848
    </tape>
  </level>

  <!-- Chapter 2: the grottoes -->
  <level title="The Cistern">
    <features palette="grottoes" floor_pattern="waves" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#             WW       - 1 1 1     W    -   2 2                #}
      {# P !   ################ 1 1 1###########   2 2#########     ! #}
      {#       RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR  W    #}
      {#####RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR  ####}
      {###RRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RR  R###}
      {###RRRRRR##RR   RR##RRRRRRR##RRRRRRR##RRRRRRR##RR   RR##RRRRR###}
      {###RRRRRRRR  111  RRRRRRRRRRRRRRRRRRRRR   RRRRR  222  RRRRRRR###}
      {###RRRRRRRR 11*11 RRRRR|RRRRRRRRRRRRRR 1*1 RRRR 22K22 RRRRRRR###}
      {###RRRRRRRR  111  RRRRRRRRRRRRRRRRRRRRR   RRRRR  222  RRRRRRR###}
      {###RRRRRR##RR   RR##RRRRRRR##RRRRRRR##RRRRRRR##RR   RR##RRRRR###}
      {###RRRRRR##RRRRRRR##RRRRRRR##RR   RR##RRRRRRR##RRRRRRR##RRRRR###}
      {###RR"RRRRRRRRRRRRRRRR   RRRR  333  RRRRRRRRRRRRR   RRRRRRRRR###}
      {###RRRRRRRRRRRRRRRRR  222  RR 33K33 RRRRRRRRRRR  111  RRRRRRR###}
      {###RRRRRRRRRRRRRRRRR 22C22 RR  333  RRRRR[RRRRR 11T11 RRRRRRR###}
      {###RRRRRRRRRRRRRRRRR  222  RRRR   RRRRRRRRRRRRR  111  RRRRRRR###}
      {###     R##RRRRRRR##RR   RR##RRRRRRR##RRRRRRR##RR   RR##RRRRR###}
      {## 3     ##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##RRRRRRR##R<RRR###}
      {# 3 3     RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#####}
      {##       RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#####}
      {#####D##############      #           #      ###################}
      {#LWWD ############## *    #     !     #    * ###################}
      {################################################################}
    ]]></grid>
    <text x="55" y="0">SLUICE</text>
    <text x="7" y="20">DRAIN</text>
    <field type="no_teleport" area="0 4 63 22"/>
    <script for="tablet" x="4" y="2">
      say You cannot swim, but neither can they. The sluice is at the far end of the gallery.
      say From here down, gems and whips are scarce. Count them.
    </script>
    <script for="tablet" x="61" y="2">
      say The wheel turns, and the cistern starts to drain, a puddle at a time. Fetch the two keys as the floor comes up.
      say The things on the islands have been waiting for this too.
      set evaporation_rate 50
    </script>
    <script for="tablet" x="32" y="21" footnote="yes">
      say A tide mark, and under it: 'Built to hold a year of water, for a garrison that has not been thirsty since it lost.'
    </script>
    <plan>
      start gems 35 whips 8 power 2
      go 4 2
      go 61 2
      go 58 3
      wait 200
      go 50 8
      go 32 13
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 11
      score 0
      inventory gems 35 whips 8 teleports 0 keys 0 power 2
      play 939666666666666666666393w96666666666666w636966666666666666663711 a6bf4f0a
      play 5555555555555555555555555555555555555555555555555555555555555555 06e51d7a
      play 5555555555555555555555555555555555555555555555555555555555555555 4078facd
      play 5555555555555555555555555555555555555555555555555555555555555555 ac2dd178
      play 555555557744444444w44w133w3w223677877774444444444444411232212777 22ef9f46
      play 771141141113396333939w963111333698889991w11222147774777771111111 b1600474
      play 57174111444 0d4dd411
    </tape>
  </level>

  <level title="The Sunless Orchard">
    <features palette="grottoes" tree_rate="110" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {##############      ############            ####################}
      {########## #####    /// ######   //           ##################}
      {####### \  ##ⁿ##    \//   ##    \// | \     \   ################}
      {#####      #   #    ///   +      //   *      *    ##############}
      {###                 ///        W //                 ############}
      {##        ///////   ///          //      2 2 2 2 2   ###########}
      {#      <   \     \  ///\     \   //\     \     \      ##########}
      {#                   ///          //      2 2 2 2 2    ####* #  #}
      {#                                                     ####W #  #}
      {#      W                  RRRRR                     XXXXXX  #  #}
      {# P !                    RRRRRRRⁿ                   XXXXXX  D L#}
      {#      W                  RRRRR                     XXXXXX  #  #}
      {##                                                    ####W #  #}
      {##          1 1 1 1                  ///    3 3 3     ####* #  #}
      {###     \   1 \ 1 1 \     \     \    /\/    \     "   ##########}
      {####        1 1 1 1                  ///    3 3 3     ##########}
      {#####                            W   /// ///////     ###########}
      {#####               [       + +      ///  #   #     ############}
      {#######    \  *  \     \     \     \ /// \# K #\  ##############}
      {########                 #*#         ///  ##### ################}
      {############          ##########################################}
      {################################################################}
    ]]></grid>
    <colour x="12" y="4">222</colour>
    <colour x="11" y="5">22222</colour>
    <colour x="23" y="9">22222222222</colour>
    <colour x="1" y="10">222222 222222222222222222     222222222222222222222</colour>
    <colour x="1" y="11">2 2 22222222222222222222        2222222222222222222</colour>
    <colour x="1" y="12">222222 222222222222222222     222222222222222222222</colour>
    <colour x="23" y="13">22222222222</colour>
    <field type="no_growth" area="1 10 62 12"/>
    <field type="no_growth" area="23 9 33 13"/>
    <field type="no_growth" area="11 3 15 5"/>
    <field type="no_teleport" area="52 0 63 22"/>
    <script for="tablet" x="4" y="11">
      say The orchard grows while you watch, everywhere but on the green path. Forest falls to one crack; trees take more.
      say Two of the trees can talk, if you bump them. Try the one beyond the pond, and do not whip it.
    </script>
    <script for="message_tree" x="32" y="11">
      say 'You want my sister, in the stone pot to the north-west. She has roots under the east wall. The key is in the south-east, and going under fast.'
    </script>
    <script for="message_tree" x="13" y="3">
      say 'That wall? I have been meaning to.' Far off, masonry gives way.
      change breakable_wall floor 52 10 57 12
    </script>
    <plan>
      start gems 28 whips 5 power 2
      go 4 11
      collect whip 2 0 9 9 13
      go 33 11
      keys 4
      go 44 19
      go 13 4
      keys 8
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 12
      score 0
      inventory gems 28 whips 5 teleports 0 keys 0 power 2
      play 93993139999966669323666999933363334996w33336312w33377789w87w77w1 506d428e
      play 777144777771111132214778788877174863963222w13336999963669366363w f968caf5
      play 599399999996333333366693393 58b1a848
    </tape>
  </level>

  <level title="The Warren">
    <features palette="grottoes" generator_odds="10" floor_pattern="dots" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#######U##########################   ############### *   #######}
      {#######-#############  +  ###### 1111  ######      2   2    ####}
      {####      #######U-        #### <1111K ######  2   #####  W2  ##}
      {##           ######    #         1111  ###U-      #######   G  #}
      {#  P  !   WW  ###########  +     #   ######### 2   #####   2[###}
      {##            #############    ################    2   2 W #####}
      {###        ######################################    *    ######}
      {######################  XX  ####################################}
      {###################     XX *  #######   ########################}
      {#################       XX 333 ####  3 3  ##### 1111111#########}
      {##U-       ######       XX 333C#### K3 3  ##### ######  ########}
      {####       ###U-        XX 333 ####  3 3  ####  #######  #######}
      {#########   ######      XX *   ######   #" +   ######### Z   -U#}
      {########  | ############XX    ##################################}
      {######      ####################################################}
      {#####B    ######################################################}
      {####    ###     #############                  ############## ##}
      {####   ### 2222  #######         //               ##########   #}
      {####X ###  2222 K ####  *  d     /            /         DDD  L #}
      {####       2222  #####                  d    //     ########   #}
      {####            ################              ############### ##}
      {################################################################}
    ]]></grid>
    <text x="50" y="4">NURSERY</text>
    <text x="21" y="15">LARDER</text>
    <field type="no_spawn" area="0 0 14 8"/>
    <field type="no_spawn" area="56 16 63 22"/>
    <field type="no_teleport" area="56 16 63 22"/>
    <script for="tablet" x="6" y="5">
      say A tunnel takes its exits in turn. The one in this parlour visits each burrow in order, and a burrow's own leads back here the first time.
      say Three burrows have keys. One has a generator, which breeds until it is whipped. The last has tunnels that will not keep still.
    </script>
    <plan>
      start gems 28 whips 5 power 2
      go 6 5
      collect whip 2 0 0 14 8
      go 37 3
      whip 60 4
      go 16 19
      go 57 13
      go 36 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 13
      score 0
      inventory gems 28 whips 5 teleports 0 keys 0 power 2
      play 9639933677478669666633666996966328w744141144477444414448w6w99w66 631b660d
      play 66696w666363w747444414444411448369633111113366369693961444414744 4a27841e
      play 7799999774444484844447774444441114447747419636336669996666663336 67eef831
      play 6666839666666366366666666693 aeaac1ca
    </tape>
  </level>

  <level title="Moadikum Makes a Point">
    <features palette="grottoes" appearance="openable_wall_3=statue" floor_pattern="bricks" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#         ##############################################    W  #}
      {# P !   »  -2222222222222222222222222222222222222222222       Y#}
      {#         ##############################################      Y#}
      {#<     «  ##############################################   W  Y#}
      {########################################################      Y#}
      {#           * - 1111#11111#11111#11111#11111#11111#11 -  «    Y#}
      {# +           - 1111[11111111111111111111111111111111 -   «   Y#}
      {# +           - 1111111#11111#11111#11111#11111#11111 -  «     #}
      {#        #######################################################}
      {#   W    RRRRRRRRRRRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRRRR          #}
      {#  W     RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR        W #}
      {#     »  \\\\\\\\\\\\//////////3333333333\\\\\\\\\\\\          #}
      {#        RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR        T #}
      {#|  «    RRRRRRRRRRRRRRRRRRRRRRRRRRRRRaRRRRRRRRRRRRRR          #}
      {#########################################################   ####}
      {#   #       + ##################################               #}
      {#   #         #############2 2 * 2 2############  »            #}
      {#   #   !     ##########               #########               #}
      {# L 6         - 3333333333333333333333333333333-  «     W W    #}
      {#   #         ##########               #########               #}
      {#   #       + #############2 2 * 2 2############  »           "#}
      {################################################################}
    ]]></grid>
    <text x="24" y="0">SINGLE FILE</text>
    <text x="24" y="5">THREE ABREAST</text>
    <text x="24" y="9">THE PALISADE</text>
    <text x="5" y="15">MOADIKUM</text>
    <field type="teleport_target" area="1 1 9 4"/>
    <script for="tablet" x="4" y="2">
      say The armoury. Step on a spear and it flies the way it points, along that row, through monsters and timber.
      say Check which way it points.
    </script>
    <script for="tablet" x="8" y="18">
      say The statue lowers its fists. "Moadikum. To attack, walk at an enemy with the points to reach him. You stop one octagon short, and he is stunned."
      say "A stunned piece cannot act. Each attack adds 1 stun, up to 3, and 1 wears off after each of our turns that leaves him alone. Statues you cannot attack at all."
      say "Only flyers die of it. Any attack kills our Fairy. Their Vulture dies if the Wizard, the Uncle or Rebecca hits it. I merely give it a headache."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 28 whips 3 power 2
      go 4 2
      go 8 2
      collect whip 55 0 63 8
      go 58 7
      go 4 10
      go 3 11
      go 6 12
      go 61 11
      go 58 19
      go 56 19
      go 50 19
      go 8 18
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 14
      score 0
      inventory gems 28 whips 3 teleports 0 keys 0 power 2
      play 9396639366666666666666666666666666666666666666666666693337991111 08a32977
      play 3377144441w444444444w444444444w444444444w44444444744444411111933 18f585d9
      play 9636666666666665666666666666666w66666666666666669966666631111123 46568484
      play 371777111741444444444573w1444w5w4474w577415w41444444444477741174 802eac23
      play 1171 5bc98fdd
    </tape>
  </level>

  <level title="The Emperor's New Walls">
    <features palette="grottoes" chance_odds="none" delay_slow="30000"/>
    <grid><![CDATA[
      {RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
      {RRRRRRR################RRRRRRRRRRRRRRRRRRRRRRRRRRRR#####RRRRRRRR}
      {RRRRRRR#W    #     #* #RRRRRRRRRRRRRRRRRRRRRRRRR###########RRRRR}
      {RRRRRRR#     #     #  #RR#RR#RR#RR#RR#RR#RR#RRR####     ####RRRR}
      {RRRRRRR####  #  #  #  ######################RR###    K    ###RRR}
      {RRRRRRR#  #     #     #  : 2            : *#R###           ###RR}
      {RRRRRRR#  #    2#     #  :              :  ####     IIIII]  ###R}
      {RRRRRRR#  ##########  #  Y::Y  Y::Y::Y  Y  ###    III   III  ##R}
      {########     #        #  :          2   :  ###    I       I  ##R}
      {# W    #     #        #  :              :  ##   III ##### II  ##}
      {#      ####  #  #######  Y  Y::Y;;Y::Y::Y  ###  II  #   #  I  ##}
      {# P !  N        #      &       :       2   `-   II  D L # ?I  ##}
      {#      #        #     #        :           ###  II  #   #  I  ##}
      {# W    #  ####  #  #  #  Y::Y  Y::Y::Y::Y  ###  III ##### II  ##}
      {########        #  #  #       2:  :      2 ###    I       I  ##R}
      {RRRRRRR#        # 2#  #        :  :        ###    III   III  ##R}
      {RRRRRRR#  ##########  #::Y::Y::Y  Y  Y::Y::####   3 IIIII]  ###R}
      {RRRRRRR#  #           #                   K#R###  3 3 3    ###RR}
      {RRRRRRR#  #           #*         2         #RR###         ###RRR}
      {RRRRRRR#  #######  #  ######################RRR####     ####RRRR}
      {RRRRRRR#           #  #RR#RR#RR#RR#RR#RR#RR#RRRR###########RRRRR}
      {RRRRRRR#*          #W #RRRRRRRRRRRRRRRRRRRRRRRRRRRR#####RRRRRRRR}
      {RRRRRRR################RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR}
    ]]></grid>
    <text x="49" y="1">HIS THRONE</text>
    <field type="no_vanish" area="0 0 7 22"/>
    <field type="no_vanish" area="22 0 63 22"/>
    <field type="no_vanish" area="8 0 21 1"/>
    <field type="no_vanish" area="8 22 21 22"/>
    <field type="no_spawn" area="0 0 43 22"/>
    <field type="script" area="45 11 45 11">
      say Three question marks. One is a pouch of gems and two are invitations. The Emperor kept his purse close behind him.
      say The potions only hide you from yourself.
      set delay_slow 10
    </field>
    <field type="teleport_target" area="1 2 42 21"/>
    <script for="tablet" x="4" y="11">
      say Take a good look at the first maze: some of it is about to vanish. The second one already has. Whatever you bump into shows itself.
      say A gem can only lie on real floor. And a gap in a wall may be a door.
    </script>
    <plan>
      start gems 25 whips 2 power 2
      go 4 11
      go 23 11
      go 42 17
      go 53 4
      go 58 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 15
      score 0
      inventory gems 25 whips 2 teleports 0 keys 0 power 2
      play 9396332222223366666699998889969399996363333311336666644444799699 f16fa23a
      play 96666999999962333323787771112393 85d8c2e5
    </tape>
  </level>

  <level title="Alligator Lake">
    <features palette="grottoes" floor_pattern="waves" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {########RRRRRRRRR####RRRRRRRRRRRRRRRRRRRRR######################}
      {#####RRRRRRRRRR       RRRRaRRRRR/  RRRRRRRRRRR##################}
      {###RRRRRRRRRRR K    [ åRRRRRRR / + \ RRRRRRRRRRRR###############}
      {##RRRRRRRRRRaRR       RRRRRRRR       RRRRRRRRRRRRRRRR###########}
      {#RRRRRRRRRRRRRRRRRRRRRRRRRRaRR       RRRRRRRRR   RRRRRaR########}
      {#RRRRRRRRRRRRRRRaRRRRRRRRRRRRRRR ê RRRRRaRRR  / *  RRRRRR ##   #}
      {#RRRRRRRRRRRRRRRRRRRRaRRRRRRRRRRRRRRRRRRRRRR      åRRRRR  DD L #}
      {##R   RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR  "    RRRRR  ##   #}
      {##     RRRRaRRRRR ç RRRRRRRRRRRaRRRRRRRRRRRRRR   RRRRRaR  ######}
      {#   !   RRRRRRR       RRRRRRRRRRRRRaRRRRRRRRRRRRRRRRRRRRR ######}
      {# P    åRRRRRRR  W    RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR######}
      {#       RRRRRRR    \  RRRRRRRRRRRRRRRRRRRRRRRaRRRRaRRRRRRR######}
      {##  <  RRRRRRaRRR ê RRRRRRRRRRaRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRR#}
      {###   RRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR#}
      {####RRRRRRaRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRRR ç RRRRRRaRRRRRR##}
      {####RRRRRRRRRRRRRRRRRRRRaRRRRRR     RRRRRaRR       RRRRRRRRRRRR#}
      {#####RRRRRRRRRRRRRRRRRRRRRRRRR       RRRRRRR       RRRRRR* *RRR#}
      {#######RRRRRRRRR     RRRRRRRRà       åRRRRRR  W \! RRRRR  T *RR#}
      {#########RRRRRR K   * RRRRRRRR| +C\  RRRRRRRRR   RRRRRRRR* *RR##}
      {#############RRR     RRRRRaRRRR     RRRRRRa##############RRRR###}
      {#########################################################RR#####}
      {################################################################}
    ]]></grid>
    <text x="58" y="4">JETTY</text>
    <text x="44" y="20">FERRY 5 GEMS</text>
    <field type="teleport_target" area="1 8 7 14"/>
    <script for="tablet" x="4" y="10">
      say A bridge caster paves the water in the direction it points, as far as the next shore.
      say Alligators never leave the lake, but they bite anyone who dawdles beside it. Cross at a run.
    </script>
    <script for="tablet" x="49" y="18">
      say You drop your fare in the ferryman's tin. He is not coming, but he has left a plank.
      take gems 5
      change water floor 51 17 56 17
    </script>
    <plan>
      start gems 35 whips 3 power 2
      go 4 10
      go 7 11
      go 18 9
      go 15 3
      go 18 13
      go 16 19
      go 22 3
      go 33 6
      go 33 19
      go 37 18
      go 46 18
      go 47 15
      go 50 7
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 16
      score 0
      inventory gems 35 whips 3 teleports 0 keys 0 power 2
      play 9693366666669696888877463322211233222211998887757999888999366666 2043b371
      play 6663332w2222222w2113399636666669637998888899966666693693 66a0122a
    </tape>
  </level>

  <level title="Bark and Bite">
    <features palette="grottoes" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {########\\\\\\\\\\\\\\///////  WW   ////n\\\\\\\\\\\\\\\\\\\\\\\}
      {#  !   #\\\\\\\\\\//n///     *     <      ///\\\\\\\\\\\\\\\\\\\}
      {#      #\\\\n\\       /  \\\\       \\\\\         \\n\\\\\\\\\\\}
      {#      #\\\\    \\\\\\\\n\RRRRRRRRRRRRR\\\\\n\\\\    \\\\\\\\\\\}
      {#      #\\   \\\\\\\RRRRRR\\\\\\\\\\n\\RRRRRR\\\\\\\  /\\\\\\\\\}
      {#      #   \\\\\\RRR\\\\n\\\          \\\\\\\RRR\\\\\    /\\\\\\}
      {### #### \\\\\RRR\\\\\\      \\\\\\\\ /     \\\\RRR\\\n\ ///\\\\}
      {\\   //  \\\\RR\\\\\    \\\nRRRRRRRRR\\n\\\   \n\\RR\\\\ \///\\\}
      {\\   /\ \\\\RR\\     \\\\RRRR       RRRR\\\\\   \\\RR\\\   ///\\}
      {\       \\\RR\\  W  \\\\RRR *   ±   * RRR\\\\\  \\\\RR 2  W  //\}
      {\ P !  \\\\RR\\"    \\\RRR   !     .   RRR\\\\ \\\\\RR     W[//\}
      {\     \\\\\RR\\ 2 2 \\\\RRR   W       RRR\\\\\ \\\\\RR  2  + /\\}
      {\\   /\\\\\\RR\\   \\\\\\RRRR  RQR  RRRR\\\\\  n\\\RR\\\   ///\\}
      {\\   //\\\\\\RR\  \\\\\\\\\\RRRR-RRRR\\\\\n   \\\\RR\\\  \///\\\}
      {\\\ \///\\\\\\RRR \\\\\\\\\\\\\\-\\n\\\\\   \\\\RRR\\\\ \///\\\\}
      {###4###//\\\\\\\\  R\\\\\\\\\\\\          \\\RRR\\\\\\  n//\\\\\}
      {#     #////\\\\\\\ \RRRRRR\\\\\\\\\\\n\RRRRRR\\\\\\\   ///\\\\\\}
      {#     #\\/////\\\\  \\n\\\RRRRRRRRRRRRR\\\\\\\\\\ /  ///\\\\\\\\}
      {#  L  #\\\\///////\       \\\       \\\n\\\\\\\   ///\\\\\\\\\\\}
      {#     #\\\\\\\///////////    |2   2             \n\\\\\\\\\\\\\\}
      {#######\\\\\\\\\\\\\\\\\\n\\\   +  *\\\\\\n\\\\\\\\\\\\\\\\\\\\\}
      {################################################################}
    ]]></grid>
    <text x="1" y="21">GATE</text>
    <text x="1" y="0">6 WHIPS FOR 20 GEMS</text>
    <field type="teleport_target" area="1 9 4 13"/>
    <field type="script" area="32 13 32 13">
      say The spell ahead opens the gate by your starting place. The trap beside it will take you there.
    </field>
    <script for="tablet" x="4" y="11">
      say Some of these trees are not trees. They lash out for 3 gems, all together, about every two seconds. Keep moving, and note which ones twitch.
      say At the heart of the grove is a ring that strengthens your whip for good.
    </script>
    <script for="tablet" x="29" y="11" footnote="yes">
      say Carved on a stump: 'I asked if it was friendly.'
    </script>
    <script for="tablet" x="3" y="2">
      say An honesty box, and a coil of whips. The trees are watching, so you pay.
      take gems 20
      give whips 6
    </script>
    <plan>
      start gems 45 whips 5 power 2
      go 4 11
      go 3 2
      go 32 1
      go 31 1
      go 58 10
      go 59 11
      go 32 20
      go 17 10
      go 45 14
      go 32 13
      go 32 10
      go 35 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 17
      score 0
      inventory gems 45 whips 5 teleports 0 keys 0 power 2
      play 937789778991123323369899969669666666w939666696664666636666636666 66e2fdbe
      play 66636w63363233311111141w44141444444w444474147w441447444w44777878 03f1cb62
      play 79993w99696w6669666666666w366666333221244w1414444444788789933122 a969a552
      play 123 d4f3d0c0
    </tape>
  </level>

  <level title="The Specimen Jars">
    <features palette="grottoes" show="close_spell_1 close_spell_2 close_spell_3" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#               <  ###   W              ###   ++         ###   #}
      {# P !              47⌠              !   58⌡              69÷  L#}
      {#                  ###                  ### W          W ###   #}
      {#########   ##################   ##################   ##########}
      {RRRRRRR##   ##RRRRRRRRRRRRRR##   ##RRRRRRRRRRRRRR## % ##RRRRRRRR}
      {RRRRRRR##   ##RRRRRRRRRRRRRR## 0 ##RRRRRRRRRRRRRR##   ##RRRRRRRR}
      {RRRRRRR##   ##RRRRRRRRRRRRRR##   ##RRRRRRRRRRRRRR##---##RRRRRRRR}
      {RRRR#####   #####RRRRRRRR#####   #####RRRRRRRR#####   #####RRRRR}
      {RRR####       ####RRRRRR####       ####RRRRRR####       ####RRRR}
      {RR### v v v v v ###RRRR###vvvvvvvvvvv###RRRR###           ###RRR}
      {R###  1       1  ###RR###vvvvvvvvvvvvv###RR###uuuuuuuuuuuuu###RR}
      {###v v v v v v v v######v|vBvvvvvvvvvvv######uuuuuuuuuuuuuuu###R}
      {##   v    v    v   ####vvvvvvvvvvvvvvvvv####uuvuuuvuuuvuuuvuu##R}
      {##  v v v v v v v v####vvvvvvvvvvvvvv**v####*uuuuuuuuuuuuuuu*##R}
      {## *   W   1 +[  * ####vCvvvvvvvvvvvvvvv####uuuuuuuuuuuuuuuuu##R}
      {###v v v v v v v v######vvvvvvvvvvvvvvv######uuuuuuuuuuuu"uu###R}
      {R###  v  1v   v  ###RR###vvvvvvvvvvvvv###RR###vuuuvuuuvuuuv###RR}
      {RR### v v v v v ###RRRR###vvvvvv≥vvvv###RRRR###uuuuuuuuuuu###RRR}
      {RRR####   ±   ####RRRRRR####vvvvvvv####RRRRRR####uuu≤uuu####RRRR}
      {RRRR#############RRRRRRRR#############RRRRRRRR#############RRRRR}
      {################################################################}
      {################################################################}
    ]]></grid>
    <text x="7" y="21">SPARSE</text>
    <text x="28" y="21">PACKED</text>
    <text x="48" y="21">HATCHED</text>
    <field type="no_teleport" area="0 0 63 22"/>
    <script for="tablet" x="4" y="2">
      say A volvox pod is harmless until you touch it or whip it. Then it is eight problems. Bombs, boulders and zaps kill it cleanly.
      say Each jar holds the spell that opens the next wall. Past each wall, another spell shuts it behind you, so finish a jar before you go on. Teleports do not work under glass.
    </script>
    <script for="tablet" x="36" y="2" footnote="yes">
      say Label: 'Volvox, giant. Feed on Tuesdays. Do not tap the glass, do not shake, and above all do not whip.'
    </script>
    <plan>
      start gems 35 whips 8 power 3
      go 4 2
      go 10 19
      push 31 6 31 19
      go 32 18
      go 52 5
      go 52 19
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 18
      score 0
      inventory gems 35 whips 8 teleports 0 keys 0 power 3
      play 9396333222213122323123775878788999889999966663669666663333222222 cbefc5ef
      play 222222267888888878889999966663669666663333133333w232222w117146w9 ba640b3c
      play 3999887877777799999366963 946c15d4
    </tape>
  </level>

  <level title="The Fool Takes a Step">
    <features palette="grottoes" appearance="openable_wall_3=statue" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#=============================     #####=======================#}
      {#===========================       #####=======================#}
      {#==========================" !     6L###=======================#}
      {#===========================       #####=======================#}
      {#==========[2222==============     #####==========3 3| ========#}
      {#==========      ================= ==============      ========#}
      {#========   2222222 ==========     ===========3 3 3 3   =======#}
      {#=====               =========D==============              ====#}
      {#=====     =2222222   ========   ===========  3 3 3 3 ==== ====#}
      {#=====  =====          =========D==========          ===== ====#}
      {#====   ========        =======    =======        ========  ===#}
      {#====   =========        ======    ======        ========== ===#}
      {#=== E ===========                     =        ========== E ==#}
      {#=       ==========                            =========       #}
      {#= *   W ========== 1 1 1 1          1 1 1 1  ========== W   * #}
      {#=   K   =========  1 1 1 1          1 1 1 1   =========   K   #}
      {#===   ==========   1 1 1 1    EEE   1 1 1 1    ==========   ==#}
      {#===============YYYYYYYYYYYYYYY   YYYYYYYYYYYYYYY==============#}
      {################                                 ###############}
      {#########!       *    W  <    ! P     WW  ++   * ###############}
      {################                                 ###############}
      {################################################################}
    ]]></grid>
    <text x="0" y="22">4 WHIPS FOR 14 GEMS</text>
    <text x="28" y="0">THE FOOL</text>
    <field type="no_quake" area="0 8 10 22"/>
    <field type="no_quake" area="54 8 63 22"/>
    <field type="no_quake" area="25 0 40 11"/>
    <field type="no_quake" area="14 19 50 21"/>
    <field type="teleport_target" area="16 19 48 21"/>
    <script for="tablet" x="30" y="20">
      say A floor in the shape of a hat, over nothing at all. It is not well built: wrong steps bring the roof down.
      say There is a key in each side bell. Fallen rock can be shoved over the edge.
    </script>
    <script for="tablet" x="9" y="20">
      say The Fool's stall: he cannot count, but he never forgets a price.
      take gems 14
      give whips 4
    </script>
    <script for="tablet" x="29" y="3">
      say The statue falls over, which is how you know it has worked. "I am the Fool! You choose my first step. Then I take up to three more, wherever I please, and all of them free."
      say "I stop if I attack someone, bump into something unseen, cross a square of his colour or have nowhere to go. I never leave by a door unless you tell me to."
      say "Two squares on the board are pits. A walker who steps into one is lost for good; flyers and bolts pass over. The others only fall in when told. I need no telling."
      change openable_wall_3 floor
      score 1000
    </script>
    <plan>
      start gems 38 whips 8 power 3
      go 30 20
      go 9 20
      collect whip 16 19 48 21
      go 5 16
      go 59 16
      go 29 3
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 19
      score 0
      inventory gems 38 whips 8 teleports 0 keys 0 power 3
      play 717444444444444414444446666669666933999999963333333667w777777714 54b96f87
      play 44447577777447744411111111133779999999996663366333333666636993w3 17ecfb65
      play 6666w39999999999666333632231133779978874777444114111511111w41777 4a9eaa69
      play 5778779669777719966336 23224abd
    </tape>
  </level>

  <level title="Standing Water">
    <features palette="grottoes" generator_odds="14" floor_pattern="waves" chance_odds="none" delay_slow="5"/>
    <grid><![CDATA[
      {################################################################}
      {#############RRRRRRRRRRRR#########RRRRRRRRRRR###################}
      {##########RRRR  G   RRRRRRRR##RRRRRRRRRRRRR#####################}
      {########RR- ]       K  RRRRRRRR/RRRRRRRRR#####       ###########}
      {######RRRR-  <    e     RRRRRR///RRRRRRR### e e e±e e e ########}
      {#####RRRR -   ]    e  R  RRRRRR/RRRRRRR###               #######}
      {####RRRR  -         RRRR  RRRRaRRRRRRR##e e ##e e e ##e e e#####}
      {###RRRRR   RRRRRRRRRRRRRR  RRRRRRRRRR##    #* #    # *#     ####}
      {##RR      R/RRRRRRR/RRRR    RRRRRRRRR## e e ##e e e ##e e e ####}
      {##        ///RRRRR///R        RRRRRR##                    ######}
      {#     W   R/RRRRRRR/R   ]    %  RRRR##eee e e e ##e e e e ######}
      {#  P !    RRRRaRRRRRR     W       Z DDeee      # |#       4 T L#}
      {#     W  RRR/RRRRRRRRR   + +    RRRR##eee e e e ##e e e e ######}
      {##       RR///RRRRR/RR      ]  RRRRR##                    ######}
      {###R     RRR/RRRRR///RR     RRRRRRRRR## e e ##e e e ##e e e ####}
      {###RRR    RRRRRRRRR/RRRRRR RRRRRRRRRR##    #* #    # *#     ####}
      {####RRR   RRRR         RRR RRRaRRRRRRR##e e ##e e e ##e e e#####}
      {####RRRR  -  ]     e       RRRR/RRRRRRR###             " #######}
      {#####RRR  -         e    RRRRR///RRRRRRR### e e e e e e ########}
      {######RRRR- [  ]      K RRRRRRR/RRRRRRRRR#####   *   ###########}
      {########RRRRRR   G    RRRRRRRRRRRRRRRRRRRRR#####################}
      {############RRRRRRR##############RRRRRRRRRRRRR##################}
      {################################################################}
    ]]></grid>
    <text x="45" y="1">THE NEST</text>
    <field type="no_spawn" area="0 7 9 15"/>
    <field type="no_spawn" area="31 0 63 22"/>
    <field type="no_teleport" area="36 0 63 22"/>
    <field type="script" area="61 11 61 11">
      say Four of the eight are free. The stairs are warm underfoot, and someone below is hammering.
      say Four small friends have left you a parcel.
      give gems 4
      give whips 2
      put nugget 59 11
    </field>
    <script for="tablet" x="5" y="11">
      say That whine is the nest. A mosquito is the fastest thing alive, and its sting costs 4.
      say A zap kills fifty monsters, and is not fussy which. Whip both generators first, and leave the question marks alone, or it will be wasted on rats.
    </script>
    <plan>
      start gems 25 whips 10 power 3
      go 5 11
      collect whip 1 8 9 14
      avoid creation_trap
      whip 16 2
      go 20 3
      whip 17 20
      go 22 19
      go 29 10
      go 34 11
      go 49 4
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 20
      score 0
      inventory gems 25 whips 10 teleports 0 keys 0 power 3
      play 939138999999999w666636333311123333214475w41w11w99339969w87999966 164c59e2
      play 36666639369996998993336363336666 f96f8906
    </tape>
  </level>

  <level title="The Pour">
    <features palette="forges" chance_odds="none" lava_rate="750" floor_pattern="bricks"/>
    <grid><![CDATA[
      {###VVVVV###################   ##    ####################VVVVV###}
      {##VVVVVVV#####WW Y   1 1               2 2   Y ++######VVVVVVV##}
      {#VVVVVVVVV####   Y    1        P        2    Y  *#####VVVVVVVVV#}
      {#VVVVVVVVV####++ Y   1 1       !       2 2   Y  W#####VVVVVVVVV#}
      {#VVVVVVVVV###################     ####################VVVVVVVVV#}
      {##VVVVVVVVVVV                                   #######VVVVVVV##}
      {###VVVVVVVVVV                                          VVVVVV###}
      {###########                                     ################}
      {##################   #########   ##########   ##################}
      {##<       #######     #######     #########   ##################}
      {#  +  *    ######  2  ######       ###"          3  2223222  * #}
      {#   2   2  ######     #####    Y    #   *  +       XX2222    + #}
      {# *   XX   #######   ###### 3 YYY 3 ####      2    XX2223   K  #}
      {#    X  X 11111          ##    Y    #######        XX     ######}
      {# K  X 1X   1     1  +  [ ##       ###########112111211 ########}
      {#    X  X 11111          ####     #############1111111##########}
      {# *   XX   ################### 3 ##############    +  ##########}
      {#   21112  ##################     ############  1   1  #########}
      {#   11*1   ###RRRRRRRRRR#######D###########      1 1      ######}
      {##        ####RRRRRRRRRR####### ########## W     | C *  + W#####}
      {###############################D################################}
      {############################ + L   #############################}
      {################################################################}
    ]]></grid>
    <text x="27" y="0">THE  POUR</text>
    <field type="no_growth" area="27 15 35 22"/>
    <field type="teleport_target" area="14 1 48 7"/>
    <script for="tablet" x="31" y="3">
      say Foreman's notice: both crucibles are tipped. Two keys were left in the moulds.
      say The hammer fills first. The anvil fills second. Dawdlers are cast in with the rest.
    </script>
    <plan>
      start gems 35 whips 14 power 3
      go 2 14
      go 60 12
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 21
      score 0
      inventory gems 35 whips 14 teleports 0 keys 0 power 3
      play 1114444411111153114414w7w47777111199999w3333w36966697w9999996666 7518c802
      play 69993336666666333333w53636w99966663377444141w5w717w4747777744444 a8e0de44
      play 41111111133323222 7611d116
    </tape>
  </level>

  <level title="The Ice House">
    <features palette="forges" chance_odds="none"/>
    <grid><![CDATA[
      {####################VVVVVV#########VVVVVV########VVVVVV#########}
      {#RRRRRRRRRRRRR      VVVVVV   2 2 W VVVVVV    W3  VVVVVV  VVVVVV#}
      {#  RRRRRRRRR    1 1  VVVVVV   2    VVVVVV  i    VVVVVV   VV *C*#}
      {#*               1    VVVVVV      VVVVVV     3  VVVVVV   VV  ++#}
      {####   #     ###      VVVVVV        VVV        VVVVVV    VV    #}
      {##+     W      # 11   VVVVVV    i   VVV        VVVVVV    VV    #}
      {## i i i i i i # 11  VVVVVV         VVV         VVVVVV   VVVVVV#}
      {##             #     VVVVVV +      VVVVVV       VVVVVV   VVVVVV#}
      {###########    #    VVVVVV         VVVVVV +  i  VVVVVV         #}
      {##             #    VVVVVV    i  +  VVVVVV       VVVVVV        #}
      {##                    VV            VVVVVV    +   VVVVVV 2  i  #}
      {## P !      i     i   VV       X    VVVVVV        VVVVVV       #}
      {##                    VV       XX  VVVVVV   i     VVVVVV     2 #}
      {##             #    VVVVVV         VVVVVV      3  VVVVVV  i    #}
      {###########    #     VVVVVV  i   2VVVVVV          VVVVVV      2#}
      {##             # 11  VVVVVV       VVVVVV W3      VVVVVV        #}
      {## i i i i i i # 11   VVVVVV  +   VVVVVV          VVVV         #}
      {##+     W     +#      VVVVVV       VVVVVV     i   VVVV         #}
      {################       VVVVVV  i   VVVVVV +       VVVV     #####}
      {#*                1   VVVVVV       VVVVVV        VVVVVV    X   #}
      {#  RRRRRRRRR     1 1  VVVVVV   2 2 VVVVVV  i   +VVVVVV   2 X L #}
      {#RRRRRRRRRRRRR        VVVVVV  W 2   VVVVVV    3 VVVVVV     #   #}
      {#####################VVVVVV#########VVVVVV######VVVVVV##########}
    ]]></grid>
    <text x="4" y="4">ICE HOUSE</text>
    <colour x="1" y="4">bbbbbbbbbbbbbbb</colour>
    <colour x="1" y="5">b             b</colour>
    <colour x="1" y="6">b             b</colour>
    <colour x="1" y="7">b             b</colour>
    <colour x="1" y="8">bbbbbbbbbb    b</colour>
    <colour x="1" y="9">b             b</colour>
    <colour x="1" y="10">b</colour>
    <colour x="1" y="11">b</colour>
    <colour x="1" y="12">b</colour>
    <colour x="1" y="13">b             b</colour>
    <colour x="1" y="14">bbbbbbbbbb    b</colour>
    <colour x="1" y="15">b             b</colour>
    <colour x="1" y="16">b             b</colour>
    <colour x="1" y="17">b             b</colour>
    <colour x="1" y="18">bbbbbbbbbbbbbbb</colour>
    <field type="teleport_target" area="1 1 19 21"/>
    <script for="tablet" x="5" y="11">
      say One block of ice cools one step of lava. Push it, or whip it and watch it go.
      say The fords are two, three and four steps wide. Wading is ten gems a step.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      push 18 11 22 11
      push 12 11 23 11
      push 32 5 36 5
      push 30 9 30 5
      push 30 5 37 5
      push 29 14 29 5
      push 29 5 38 5
      push 46 17 50 17
      push 44 12 44 17
      push 44 17 51 17
      push 43 20 43 17
      push 43 17 52 17
      push 45 8 45 17
      push 45 17 53 17
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 22
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 996666699333636666744w741741166666666666696999996666611111888876 f36c357a
      play 66666611211111138888888887666666666w6633232222w23336666777787222 f7376f24
      play 221666666674111118887666666666477777778992222222221666666666w993 68edb7e0
      play 33w363 95f64d3f
    </tape>
  </level>

  <level title="Spend One, Get Two">
    <features palette="forges" chance_odds="none" floor_pattern="dots"/>
    <grid><![CDATA[
      {#######################################           ##############}
      {#  +   #     1    #  1     ########    ~~~~~~~~~~~    ##########}
      {# ~~~  #  ~~~ ~~  #  ~~~~  ######   ~~~~ 2222222 ~~~~   ########}
      {# ~*~ 0        =      1    ####   ~~~   + 2 W 2 +   ~~~   ######}
      {# ~~~  #  ~~~ ~~  #  ~~~~  ###  ~~~     ~~~~~~~~~     ~~~  #####}
      {#      #  1       #     +  ##  ~~     ~~~1111111~~~     ~~  ####}
      {###<####### # # ######  ####  ~~    ~~~  1 1   1 1~~~    ~~  ###}
      {##    #####   1  #####  ###  ~~2   ~~     ~~~~~     ~~    ~~  ##}
      {## W  ####### ########  ###  ~    ~~+   ~~~   ~~~    ~~    ~  ##}
      {### ######### ########  ### ~~   ~~    ~~ 3 *   ~~  1 ~~  2~~  #}
      {#                           ~    ~    ~~      3  ~~  + ~  | ~  #}
      {# P !     0                 ~    ~    ~     L" *  ~  1 ~  C ~  #}
      {#                           ~    ~    ~~      3  ~~  + ~    ~  #}
      {########       ##### #####  ~~   ~~    ~~ 3 *   ~~  1 ~~  2~~  #}
      {######## ##### ##### ######  ~    ~~    ~~~   ~~~    ~~    ~  ##}
      {########0#####0##### ######  ~~2   ~~     ~~~~~     ~~    ~~  ##}
      {######## ##### #####~#######  ~~    ~~~  1 1 + 1 1~~~    ~~  ###}
      {##T     #     #        [#####  ~~     ~~~1111111~~~     ~~  ####}
      {##                      ######  ~~~     ~~~~~~~~~     ~~~  #####}
      {## + XX 1 XX 1 XX 1 XX  #######   ~~~   + 2 W 2     ~~~   ######}
      {##                      #########   ~~~~ 2222222 ~~~~   ########}
      {##WW   1     1     ++   ###########    ~~~~~~~~~~~    ##########}
      {#######################################           ##############}
    ]]></grid>
    <text x="9" y="13">STORE</text>
    <field type="teleport_target" area="1 10 26 12"/>
    <script for="tablet" x="4" y="11">
      say A boulder shorts out one live wall, and is never seen again.
      say The dynamo has three coils. You have two boulders. The store has two more, but they only come out from below.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      push 10 11 20 11
      push 20 11 20 16
      avoid 8 13 8 15
      avoid 14 13 14 15
      go 15 17
      allow 14 13 14 15
      push 14 15 14 11
      push 14 11 28 11
      go 9 17
      allow 8 13 8 15
      push 8 15 8 11
      push 8 11 33 11
      push 6 3 13 3
      push 13 3 13 11
      push 13 11 38 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 23
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 9666663666666666692222221454177888876666666666666674474144441112 901779e5
      play 2211474788887666666666666666666666666647417444778877747744444441 c617c8eb
      play 171666666692222222216666666666666666666666666w6w699633 647bc087
    </tape>
  </level>

  <level title="The Uncle Is Asked Twice">
    <features palette="forges" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#±  Y  2  Y   +Y2222        YYYYYYYY        2222  YYYYY   3  +W#}
      {#   Y     Y 2  Y2222     YYYYYYYYYYYYYY     2222  Y*+*Y  YYYYYY#}
      {#YYYY  +  YYYYYY2222    YYYYYYYYYYYYYYYY    2222  YYYYY  Y*  3 #}
      {# 2    YY     1       Y######YYYYYY######Y               YYYYYY#}
      {#YYYY  YY  YYY       YYYYYYYYYYYYYYYYYYYYYY      2  >          #}
      {#+W Y   1  Y*Y       YYYY*+YYYYYYYYYY+*YYYY            YYY  YYY#}
      {#YYYY      YYY      YYYYYYY4444444444YYYYYYY    YYY  2 Y+Y  YWY#}
      {#                 YYYYYYYYY4555555554YYYYYYYYY  Y+Y    YYY  YYY#}
      {#                 YYYYYYYYY45* >  +54YYYYYYYYY  YYY            #}
      {#RRRR            YYYYYYYYYY45   !  54YYYYYYYYYY       ##########}
      {#RRRRRR    YYY    YYYYYYYYY45      54YYYYYYYYY    2   # 3   3 *#}
      {#RRRRRRR   Y*Y    YYYYYYYYY45      54YYYYYYYYY        # YYYYY  #}
      {#RRRRR     YYY      YYYYYYY4555555554YYYYYYY    YYY   # Y * Y  #}
      {#RRR   1 1           YYYYYY4444444444YYYYYY     YWY   Y Y   Y  #}
      {#       1   >        Y##YY####    ####YY##Y     YYY   Y YY YY  #}
      {#YYYY        111111   Y#######    #######Y   111      #        #}
      {#** Y  YYY  2111111     YYYYYY    YYYYYY     111  1 1 #######  #}
      {#+C Y  YWY   111111      YYYYY    YYYYY      111   1  #≥  2    #}
      {#YYYY  YYY  2111111     YYYYYY    YYYYYY     111      #    2  +#}
      {# 1 1                           !            111 >    ##########}
      {#                              P                               #}
      {################################################################}
    ]]></grid>
    <field type="teleport_target" area="1 8 18 21"/>
    <script for="tablet" x="32" y="20">
      say The statues here live on gems, and they are living on yours. The Uncle is in the big head, under two skins of stone. It takes two spells: one from each far corner.
    </script>
    <script for="tablet" x="32" y="10">
      change statue floor
      say The statue shakes off the grit. "I am the Uncle. I walk like Pugney, for 2 points, and my attack kills the Vulture."
      say "Their mage, Canuk, casts a Spell that turns you to stone. Not me. One Spell leaves me half stone, and it takes a second to finish the job. Their Trolls are as stubborn."
      say "Half stone, I cannot walk. I can still strike at an octagon that touches mine. One cure from our Wizard, and I am whole again."
      put stairs 33 12
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 1 1
      go 55 18
      go 32 10
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 24
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 74444447777777777774771777ww777463333339336333333333333666669963 7f4275ed
      play 36666693966699939999w3336936314144736w96697477741777744478777741 f8e1bab6
      play 1441411123 90b95bba
    </tape>
  </level>

  <level title="The Mine Head">
    <features palette="forges" chance_odds="none" gravity="on" sideways="on"/>
    <grid><![CDATA[
      {         YYYYYYY                            #####       #     ##}
      {         Y  │  Y                            ##       #         #}
      {        Y   │   Y           │YYY│         \ ##       #         #}
      {  P !       │           +  1│YYY│ W <    \\ ## L     D      │  #}
      {############│###############################################│###}
      {############│###############################################│###}
      {##          │      Y                Y     ##   ╣            │ ##}
      {##          │          │││││││            ##                │ ##}
      {##WW 2 2        +  1 1  │       + 2  3 +[ ##      +  3  3     ##}
      {########################│    ################## ################}
      {########################│    ################## ################}
      {###     │││││││││││││   │                          ###VVVVVVV###}
      {###     │           │   │                          ##VVVVVVVVV##}
      {###╣    3  2  2   +              │   +  2  W      |###VVVVVVV###}
      {#################################│##############################}
      {###########║║║║║║║║##############│##############################}
      {##                               │       │││     ││││         ##}
      {##                               │      │   │ * │ *  │        ##}
      {##                               │     │     │││  │   │       ##}
      {##K + 3              + 1 1 1                            2"+ +║##}
      {###########        #####################              ##########}
      {###VVV#####        ###VVVVVVVVV#########              ##########}
      {####VVV####========##VVVVVVVVVVV########==============##########}
    ]]></grid>
    <text x="49" y="0">WINDING HOUSE</text>
    <field type="teleport_target" area="0 3 20 3"/>
    <script for="tablet" x="4" y="3">
      say Down is free. Up is by rope only, and nobody here can jump.
      say Touch a coil, and its fellows unroll elsewhere in the mine.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 3 13
      go 61 19
      go 2 19
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 25
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 6666666663233666666666321147744444444441144446666996666666666336 fce74996
      play 693666666632363669996663666966633366666644444w477744441444744111 f225bb59
      play 4444714444444444444777744411144444446666666699996333366666666666 ff01c153
      play 6698888w96666666666669888799w6666666666698887444444444444 933d8fd4
    </tape>
  </level>

  <level title="Three Kilns">
    <features palette="forges" chance_odds="none" floor_pattern="bricks"/>
    <grid><![CDATA[
      {################################################################}
      {#+       #VVV#       *      #VVV#        +     #VVV#          +#}
      {#W       #*K*#      s       #*K*#       s      #*K*#          W#}
      {#        #   #     111      #   #     1111     #   #           #}
      {#      ###@@@###   111    ###(((###   1111   ###)))###     2   #}
      {#     ##       ##  111   ##       ##  1111  ##       ##        #}
      {#   ###   333   ###    ###   333   ###    ###   333   ###   2  #}
      {#   #@@@   W   @@@#    #(((   W   (((#    #)))   W   )))#      #}
      {#  ##@s@       @s@##  ##(s(       (s(##  ##)s)       )s)##     #}
      {#  X @@@       @@@ X  X (((       ((( X  X )))       ))) X     #}
      {#  ##      W      ##  ## +    W    + ##  ##)s)   W   )s)##11111#}
      {#   #    22222    #    #    22222    #    #))) 22222 )))# 11111#}
      {#   ###         ###  s ###         ###    ###         ### 111s1#}
      {#     ###     ###        ###     ###        ###     ###   11111#}
      {#       ##   ##            ##   ##            ##   ##     11111#}
      {#                                      i                       #}
      {#                   i                               i   ########}
      {#    XX X     XX X     XX X      XX X     XX X    22222 ########}
      {#     +        +        +                       2 22222 ########}
      {#    X XX     X XX     X XX      X XX     X XX          D D D L#}
      {# P!                        2         2         2     s ########}
      {#                                                       ########}
      {################################################################}
    ]]></grid>
    <colour x="9" y="0">ccccc              ccccc              ccccc</colour>
    <colour x="9" y="1">c   c              c   c              c   c</colour>
    <colour x="9" y="2">c   c              c   c              c   c</colour>
    <colour x="9" y="3">c   c              c   c              c   c</colour>
    <colour x="7" y="4">ccc   ccc          ccc   ccc          ccc   ccc</colour>
    <colour x="6" y="5">cc       cc        cc       cc        cc       cc</colour>
    <colour x="4" y="6">ccc         ccc    ccc         ccc    ccc         ccc</colour>
    <colour x="4" y="7">c             c    c             c    c             c</colour>
    <colour x="3" y="8">cc             cc  cc             cc  cc             cc</colour>
    <colour x="3" y="10">cc             cc  cc             cc  cc             cc</colour>
    <colour x="4" y="11">c             c    c             c    c             c</colour>
    <colour x="4" y="12">ccc         ccc    ccc         ccc    ccc         ccc</colour>
    <colour x="6" y="13">ccc     ccc        ccc     ccc        ccc     ccc</colour>
    <colour x="8" y="14">cc   cc            cc   cc            cc   cc</colour>
    <field type="teleport_target" area="1 15 55 21"/>
    <script for="tablet" x="3" y="20">
      say A salamander paves its path with lava, and its path is toward you.
      say So never lead one across your way home. Lead it into the pottery.
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 11 2
      go 30 2
      go 49 2
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 26
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 9966999976669w7777789989121123333213369693999336363697997879w789 30c63b2c
      play 8912111w2w333w233339996996336533636369787878ww877989891213223w32 51de84e2
      play 2223653333666666 c6c1f38d
    </tape>
  </level>

  <level title="A Long Fuse">
    <features palette="forges" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {############ggggg######[   2           *  ###  +     + #    *  #}
      {##»    -ggggg###gggggg#  g  g     g   *H* ###     g    # 3 *ä* #}
      {#-###################g#   2      2 2   *  ###  22222   #    *  #}
      {# W                <#g#    22222          ###  22222   #       #}
      {#     +   g       g #g#                   DgD  22222   #      3#}
      {#    ### 1 1 ###    #g#       OOOOO       DgD             g    #}
      {#   #####   #####   #g#      OOOOOOO      DgD       g         g#}
      {#    ###     ###    #g#      OO C+OO      DgD                  #}
      {#               11+ #g#      OOOOOOO      DgD                 "#}
      {# g       1 1   111 #g# W     OOOOO    2  #g#        zzzzzzz   #}
      {#          g    111 DgD                 g #g#      zzzzzzzzzzz #}
      {#        1111   111 DgD           g       #g#     zzzzzzzzzzzzz#}
      {#W   ### 111      1 DgD             OOOO  #g#    zzzzzzzzzzzzzz#}
      {#   #####111        DgDOOOO         O WO  #g# g zzzzzzzzzzzzzzz#}
      {#    ###      +     DgDOOOOOO       O +O  #g#   zzzzzzzzzzzzzzz#}
      {#            ###    ###OOOOOOO    2 OOOO  #g#   zzzzzzzzzzzzzzz#}
      {#           #####   ###OOOOOOOO  2        #g#   zzzzzzzzz    zz#}
      {#            ###    ###OOOOOOOO          |#g#   zzzzzzzzz  L zz#}
      {#                1  ####-##################g# g  zzzzzzzz+   zz#}
      {#  P!     +   W   g #####»    -ggggg###ggggg#     zzzzzzzzzzzzz#}
      {#                1  ###############ggggg#####W3    zzzzzzzzzzz #}
      {#####  #     ###################################################}
    ]]></grid>
    <text x="5" y="22">NO WHIPS</text>
    <colour x="55" y="1">6</colour>
    <colour x="55" y="2">6</colour>
    <colour x="55" y="3">6</colour>
    <colour x="55" y="4">6</colour>
    <colour x="55" y="5">6</colour>
    <colour x="5" y="6">666     666</colour>
    <colour x="4" y="7">66666   66666</colour>
    <colour x="5" y="8">666     666</colour>
    <colour x="5" y="13">666</colour>
    <colour x="4" y="14">66666</colour>
    <colour x="5" y="15">666</colour>
    <colour x="13" y="16">666</colour>
    <colour x="12" y="17">66666</colour>
    <colour x="13" y="18">666</colour>
    <field type="teleport_target" area="1 4 19 21"/>
    <script for="tablet" x="4" y="20">
      say The round fellows are mostly gunpowder. Do not whip them. Do not stand near them.
      say A row of them makes a fine fuse, and a spear makes a fine match. Gold marks the blasting plates.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 2 2
      go 39 2
      go 25 20
      go 60 2
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 27
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 778888888w888888889136666663966663332333939885w86699999966666663 fb13b2b1
      play 1111111111111111337999999999999999333w89399999633333999961111111 99218133
      play 123333333 91188e90
    </tape>
  </level>

  <level title="The Rolling Mill">
    <features palette="forges" chance_odds="none" compensate_teleports="on" floor_pattern="dots"/>
    <grid><![CDATA[
      {####################VV##########VV##########VV##################}
      {######        MM    +     MM     W    MM    +W    MM    2     K#}
      {V             MM          MM          MM          MM      2    #}
      {V P!          MM          MM          MM          MM           #}
      {V             MM          MM          MM          MM        2  #}
      {V             MM          MM          MM          MM   2       #}
      {######        MM          MM    +W    MM          MM           #}
      {########################    #    #       ################      #}
      {#K       @MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM@           #}
      {# WW     @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@           #}
      {#        @   @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@   @           #}
      {#        @   @3@3@@@+@@@3@3@@@*@@@2@2@@@+@@@2@2@   @           #}
      {#        @   @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@   @    ###    #}
      {#        @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@    #V#    #}
      {#W       @MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM@    ###   t#}
      {#      #########################################################}
      {#                 (m(         * (m(          (m(    +    #######}
      {#                 (m(           (m(          (m(    2222 #VVVVV#}
      {#           0     (m(           (m(     0    (m(     1   #######}
      {#                 (m(     0     (m(          (m(      1  D D  L#}
      {#RRRRRR     0     (m(           (m(          (m(     1   #######}
      {#RRRRRR  T        (m(           (m(        * (m(    2222 #RRRRR#}
      {################################################################}
    ]]></grid>
    <text x="24" y="7">MIND YOUR FINGERS</text>
    <colour x="13" y="0">7777        7777        7777        7777</colour>
    <colour x="1" y="3">66 6666666666  6666666666  6666666666  6666666666  666666666</colour>
    <colour x="1" y="4">6666666666666  6666666666  6666666666  6666666666  66666666</colour>
    <colour x="59" y="5">66</colour>
    <colour x="59" y="6">66</colour>
    <colour x="59" y="7">66</colour>
    <colour x="59" y="8">66</colour>
    <colour x="59" y="9">66</colour>
    <colour x="59" y="10">66</colour>
    <colour x="3" y="11">66666666666 6 666 666 6 666 666 6 666 666 6 66666666666666</colour>
    <colour x="3" y="12">66</colour>
    <colour x="3" y="13">66</colour>
    <colour x="3" y="14">66</colour>
    <colour x="3" y="15">66</colour>
    <colour x="3" y="16">66</colour>
    <colour x="3" y="17">66</colour>
    <colour x="3" y="18">66</colour>
    <colour x="3" y="19">6666666666666666 666666 666666 666666666666 6666666 66</colour>
    <field type="teleport_target" area="1 1 62 14"/>
    <script for="tablet" x="3" y="3">
      say The rollers follow you. Draw them to one side, then slip by on the other.
      say The last three are live, and no whip will shift them. A boulder will.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 62 1
      go 1 8
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 28
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 9669666666113336999996333799666666666666666666666123366996993966 cd15243b
      play 666661111121444411447444144175441444446666w777444444444444444444 cc9c972d
      play 44444444444443611222633333337777899996663369w7999966666666666666 c5eba1ec
      play 6666ww6666666666666666666977777744444444444441111146999996666666 b33f237c
      play 6666663333331444444444444144171444414147441174www714414777741111 bdde211c
      play 11366666666633t9999666696333355555555555555555555555555555555555 40f23878
      play 55555555555555577774144444444431444441444444441444444441444ww777 3799bd79
      play 7744111111136666666666366666966666661369669666636663639359939933 7e326d5a
      play 366666 917b318d
    </tape>
  </level>

  <level title="Rebecca in the Dark">
    <features palette="forges" chance_odds="none" hide_level="on" appearance="openable_wall_3=statue"/>
    <grid><![CDATA[
      {################################################################}
      {################   Wααα###################      σσσ#############}
      {####   W*####      !αα3αα ##############        σσ3σσ###########}
      {#### #######  + X   αα3α+  ############     X   Xσ3σσ     ######}
      {#### #######      ###αααα  ############         σσσσσ#### ######}
      {#### #######        ααXαα   ##########   #    + σσσ###### ######}
      {#### #####     +              #######   #################D######}
      {#### ####    ###       ####            ################     ####}
      {####       ##################         ###############     ππππ##}
      {##         #################ΓΓΓΓ   ππππ######ΣΣΣ#####     ππππ##}
      {#           ########   ####ΓΓΓΓΓ # πXπππ####ΣΣΣ* ###      ππ3ππ#}
      {# P  !                * ###ΓΓ3XΓ###ππ3ππ   ΣΣ3ΣΣW### ΓΓΓΓΓππ3ππ#}
      {#           ########   ####ΓΓ3ΓΓ # πX3ππ####Σ3Σ* ### ΓΓΓΓ!6ππππ#}
      {##         #################ΓΓΓΓ   ππππ######ΣΣΣ#####ΓΓ3ΓΓππππ##}
      {###         #################ΓΓΓ + πππ###############ΓΓ3ΓΓ    ##}
      {### #####    ###       ####            ################ΓΓΓ  ####}
      {### #######                   #######   ########################}
      {### ########          X     ##########   #       αα#############}
      {### ########      ###ßßßß  ############  ßßßßß   αααα###########}
      {### ########    X   ßßßß   ############  ßßßXß  Xαα3αα       ###}
      {###    C#####       ßß3ßß ############## Wß3ßß   αα3α####### ###}
      {################    ßß3###################ß3ßß+  αα#########K###}
      {################################################################}
    ]]></grid>
    <field type="script" area="2 11 2 11">
      show tablet
    </field>
    <field type="teleport_target" area="1 8 11 14"/>
    <script for="tablet" x="5" y="11">
      say A lamp, nearly dry. It shows the walls and no more. There is another to the north.
      say Something in here stands very still until you are close.
      show wall
      show breakable_wall
      show door
    </script>
    <script for="tablet" x="19" y="2">
      say A better lamp. Things glitter. Other things step back from the light.
      hide blue
      show gem
      show whip
      show key
      show chest
      show nugget
    </script>
    <script for="tablet" x="57" y="12">
      say The statue opens one eye. "Rebecca. I heard you coming, and so did they. I walk straight, like the boys, but for 3 points. My attack kills the Vulture."
      say "Now, Grues. He has five, and they walk for 2. You see one only while it moves, so remember where it stopped."
      say "Walk into one and you stop short, which counts as an attack. Forget one, and it will remind you."
      change openable_wall_3 floor
      set hide_level off
      put stairs 61 12
      give whips 2
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 5 11
      go 19 2
      go 60 21
      go 57 12
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 29
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 9639999969999966311363666699336333213333666333966666666363666666 e53cea16
      play 328744444w47474444444417774447777999969999996666665w663636663221 d324c0b1
      play 1133323699 2d020f0c
    </tape>
  </level>

  <level title="The Golem Works">
    <features palette="forges" chance_odds="none" floor_pattern="bricks"/>
    <grid><![CDATA[
      {################################################################}
      {#++                          W    W                     11111+ #}
      {#W  1 1      XXXXXXXXXXXXX     P!     XXXXXXXXXXXXX      1 1  W#}
      {#  11111   XXXXXXXXXXXXXXXXX        XXXXXXXXXXXXXXXXX    2     #}
      {#          XXXXXXXXXXXXXXXXX        XXXXXXXXXXXXXXXXX   +  2   #}
      {#          XX#####XXX#####XX        XX#####XXX#####XX          #}
      {#   ##     XXXXVVXXXXXVVXXXX        XXXXVVXXXXXVVXXXX     ## 2 #}
      {#          XXXXXXXXXXXXXXXXX        XXXXXXXXXXXXXXXXX          #}
      {#         XXXXXXXXXXXXXXXXXXX      XXXXXXXXXXXXXXXXXXX         #}
      {#         XXXXXXXXXXXXXXXXXXX      XXXXXXXXXXXXXXXXXXX         #}
      {# @       XXXXXXX@@@*XXXXXXXX      XXXXXXXX*(((XXXXXXX       ( #}
      {#*@       XXXXXXX@j@KXXXXXXXX      XXXXXXXXK(j(XXXXXXX       (*#}
      {# @       XXXXXXX@@@*XXXXXXXX      XXXXXXXX*(((XXXXXXX       ( #}
      {#         XXXXXXXXXXXXXXXXXXX      XXXXXXXXXXXXXXXXXXX         #}
      {#         XXXXXXXXXXXXXXXXXXX   *  XXXXXXXXXXXXXXXXXXX         #}
      {#          XXXXXXXXXXXXXXXXX        XXXXXXXXXXXXXXXXX          #}
      {#   ##     XXX###########XXX ##D### XXX###########XXX     ## 2 #}
      {#          XXX#X#X#X#X#X#XXX ## ### XXX#X#X#X#X#X#XXX          #}
      {#      +   XXXXXXXXXXXXXXXXX ##D### XXXXXXXXXXXXXXXXX      2   #}
      {#  11111   XXXXXXXXXXXXXXXXX ##Q### XXXXXXXXXXXXXXXXX    2     #}
      {#W  1 1      XXXXXXXXXXXXX   ## ###   XXXXXXXXXXXXX      1 1  W#}
      {# +                          ##L###                     11111++#}
      {################################################################}
    ]]></grid>
    <field type="teleport_target" area="29 1 34 15"/>
    <script for="tablet" x="32" y="2">
      say Each head has a key in it, and a golem asleep beside the key. Do not waste whips on either head.
      say Stand by the nugget at the far wall, and the golem will dig to you. Let it come well out. Then be elsewhere.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 2 11
      await golem 5 11
      go 20 11
      go 11 1
      go 61 11
      await golem 58 11
      go 43 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 30
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 7444444444444444444111111111155555555555555555555555555555555555 7bd8f898
      play 5555555555w555555555w5555555555555555555555555555555555555555555 72b48d45
      play 5555555555555555555555555555555555555555555555555555555555555555 4a3248d1
      play 5555555555555555559999333366666696637441444444777789999966666666 51b89757
      play 6666666666666666666666666666666633333333335555555555555555555555 1f81177b
      play 5555555555555555555555555555555555555555555555555555555555555555 a5cb0195
      play 5555555555555555555555555555555555555555555555555555555555555555 cc249925
      play 5555555555555555555555555555777711114444447441966366666311322321 7a701ac4
      play 41444444444444747888771122222 6dac8036
    </tape>
  </level>

  <level title="The Bell Tower">
    <features palette="sanctum" chance_odds="none" gravity="on" sideways="on"/>
    <grid><![CDATA[
      {###############            #                     ###############}
      {#     ####                 #L        "                ####     #}
      {#    ######              #######╜######              ######    #}
      {#    ######                 #      #                 ######    #}
      {#   ########                #      #                ########   #}
      {#  ##########        ╜    e                +       ##########  #}
      {#      │*          ####################╝#####          C│      #}
      {#     *│              #                  #              │|     #}
      {#      ││││││         #                  #         ││││││      #}
      {#     [│       ╝      3  +  2  +                        │*     #}
      {#      │     ###############################╗######     │      #}
      {#               #    ││││││││││││││            #               #}
      {#               #    │            │            #               #}
      {#       W╗         +  2 2  +  3             0     +   W        #}
      {#      #######║##########################################      #}
      {#         #       │││││││││││││      ││││││││││││    #         #}
      {#         #       │           │      │          │    #         #}
      {#<+                    2 2   +   3  W   3 3                 ║  #}
      { #######╣###################################################### }
      {    #                                 ││││││││││││         #    }
      {    #                                 │          │         #    }
      { W+         1 1 +              P !         2 2   W   1 1     ╣  }
      {################################################################}
    ]]></grid>
    <colour x="1" y="0">666666ee666666                                  666666ee666666</colour>
    <colour x="6" y="1">eeee                                            eeee</colour>
    <colour x="5" y="2">eeeeee                                          eeeeee</colour>
    <colour x="5" y="3">eeeeee                   1111                   eeeeee</colour>
    <colour x="4" y="4">eeeeeeee                  1111                  eeeeeeee</colour>
    <colour x="3" y="5">eeeeeeeeee                 1111                 eeeeeeeeee</colour>
    <colour x="29" y="7">555555</colour>
    <colour x="29" y="8">555555</colour>
    <colour x="29" y="9">555555</colour>
    <colour x="29" y="19">666666</colour>
    <colour x="29" y="20">666666</colour>
    <colour x="29" y="21">6666 6</colour>
    <field type="rope_path" area="44 10 44 13"/>
    <field type="teleport_target" area="5 21 58 21"/>
    <script for="tablet" x="33" y="21">
      say Five floors, five ropes, and the ringers have hauled up every one.
      say If a rope snags, look at what it has landed on.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 61 21
      go 60 17
      go 9 13
      push 44 13 45 13
      go 15 9
      go 21 5
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 31
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 6666669966666666633666666666664444444444477444444444114444444444 8475da75
      play 44444444444444444478896666666699666666666666w66w66w6996666666663 c0915bf8
      play 36666666666644444444444774444444441144w4447744444444441144788744 2383eb1b
      play 44666666666669966666666666336666666668887444444444w4w44444444444 d03507f4
      play 444444466666666666666666666666988744444w444444444444666666666698 af4ae7ee
      play 87444 20697921
    </tape>
  </level>

  <level title="Bookworms">
    <features palette="sanctum" chance_odds="none" floor_pattern="bricks"/>
    <grid><![CDATA[
      {################################################################}
      {#C          K         «  2            2    p                  K#}
      {#   1111111                                        +  1111111  #}
      {#  #    # #    #     #       ##  ##            #               #}
      {# p                        ###    ###    »                     #}
      {#       +                 ##        ##                      p  #}
      {#  #  #        #     #   ##          ##       #   #         #  #}
      {#»                  p    #  XX    XX  #                   333  #}
      {#         2              #            #                   333  #}
      {#  ##     #   #    ### W   W   P!   W   W ##     #   #    ###  #}
      {#                     «  #            #     p                 «#}
      {#               +        #  XX    XX  #       11111 2          #}
      {#  ##     #         ##   ##          ##   #   #   #  #      #  #}
      {#»                        ##        ##                        «#}
      {#   p       +              ###    ###                  +       #}
      {#  ##       #  #    ##       ##  ##       #      #  #      ##  #}
      {#     111111111                                              p #}
      {#     111111111         2  2        2  2           K          T#}
      {#D##############################################################}
      {#  ########################################### *+ααααααα #######}
      {#  »                                             αpαααpα D D  L#}
      {############################################## * ααααααα #######}
      {################################################################}
    ]]></grid>
    <text x="4" y="3">PITS I HAVE KNOWN                     GRUES UNILLUSTRATED</text>
    <text x="4" y="6">ON STANDING STILL                     LAVA FOR BEGINNERS</text>
    <text x="5" y="9">WHIPS AND WHEN                         DOORS AND KEYS</text>
    <text x="5" y="12">TROLL ETIQUETTE                       THE JOY OF STAIRS</text>
    <text x="5" y="15">STATUES OF NOTE                       MUTANT ON MUTANT</text>
    <text x="5" y="20">PLEASE DO NOT THROW SPEARS IN THE LIBRARY</text>
    <colour x="3" y="3">6444464644446444446       66  66       5555565555555555555</colour>
    <colour x="27" y="4">666    666</colour>
    <colour x="26" y="5">66        66</colour>
    <colour x="3" y="6">6226222222226222226   66          66   3333633363333333336</colour>
    <colour x="25" y="7">6            6</colour>
    <colour x="25" y="8">6            6</colour>
    <colour x="3" y="9">6655555655565555666                    6699999699969999666</colour>
    <colour x="25" y="10">6            6</colour>
    <colour x="25" y="11">6            6</colour>
    <colour x="3" y="12">6633333633333333366   66          66   6111611161161111116</colour>
    <colour x="26" y="13">66        66</colour>
    <colour x="27" y="14">666    666</colour>
    <colour x="3" y="15">6699999996996999966       66  66       6444444644644444466</colour>
    <field type="teleport_target" area="26 5 37 13"/>
    <script for="tablet" x="32" y="9">
      say The worms have read everything, and are looking for something new. Three keys are misfiled in the stacks.
      say A whip only shortens a worm. A spear ends it, and is no kinder to books.
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 12 1
      go 62 1
      go 51 17
      go 3 20
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 32
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 74471177778977444444446666666663696666666639396w3936939666636666 f33e2064
      play w6666669661213w3212123123144444444174444444477741141477774777511 8a8be962
      play 1144444444444144717111223366666666666666666666666666666666666666 6ba86900
      play 666696636666669366666 2487ba8e
    </tape>
  </level>

  <level title="The Fairy's Cage">
    <features
      palette="sanctum"
      chance_odds="none"
      appearance="openable_wall_3=statue"
      gravity="on"
      gravity_rate="2"/>
    <grid><![CDATA[
      {################################################################}
      {######################### │     :    │ #########################}
      {###################  │    │    *:    │    │  ###################}
      {################     │    │ e   :   e│    │     ################}
      {############   #     │    │     :    │    │     #   ############}
      {##########     #     │    │     :    │    │     #     ##########}
      {########       #       ++       :      K    e   #       ########}
      {#######     1        ######     :    ######     #        #######}
      {#####                           :               #  e  ##########}
      {####    1 1         11111       :    11111      #     #     ####}
      {###           ###   11111       :    11111      #     #     ####}
      {###            #          W   --:--       W     #     D  ! 6####}
      {##    + +      #   e     ###  -+++-      ###    # 333######## ##}
      {##   #####     #              -----          2  #             ##}
      {##             #              :::::             #   ####      ##}
      {#          W   #                :            2  #              #}
      {#         ###  #          2 2   :       + +                    #}
      {#              #    + +         :      #####                   #}
      {# P !          #   #####        :                     e   + *  #}
      {#########      #                :    2         ###      #####  #}
      {#########   <  #           [    :   |        "  #              #}
      {#########      #                :               #              #}
      {=########=======================================================}
    ]]></grid>
    <colour x="24" y="0">eeeeeeeeeeeeeeee</colour>
    <colour x="18" y="1">eeeeeee              eeeeeee</colour>
    <colour x="14" y="2">eeeee                          eeeee</colour>
    <colour x="11" y="3">eeeee                                eeeee</colour>
    <colour x="9" y="4">eee   e                                e   eee</colour>
    <colour x="7" y="5">eee     e                                e     eee</colour>
    <colour x="6" y="6">ee       e                                e       ee</colour>
    <colour x="4" y="7">eee              666666          666666     e        eee</colour>
    <colour x="3" y="8">ee                                           e     eeeeeee</colour>
    <colour x="2" y="9">ee                                            e     e     ee</colour>
    <colour x="2" y="10">e           eee                               e     e     ee</colour>
    <colour x="1" y="11">ee            e                                e           eee</colour>
    <colour x="1" y="12">e             e         666             666    e    eeeeeeee e</colour>
    <colour x="1" y="13">e   66666     e                                e             e</colour>
    <colour x="0" y="14">ee             e                                e   6666      ee</colour>
    <colour x="0" y="15">e              e                                e              e</colour>
    <colour x="0" y="16">e         666  e                                               e</colour>
    <colour x="0" y="17">e              e                       66666                   e</colour>
    <colour x="0" y="18">e              e   66666                                       e</colour>
    <colour x="0" y="19">e              e                               eee      66666  e</colour>
    <colour x="0" y="20">e              e                                e              e</colour>
    <colour x="0" y="21">e              e                                e              e</colour>
    <field type="teleport_target" area="1 17 8 18"/>
    <script for="tablet" x="4" y="18">
      say The air here is thick enough to climb, if you keep flapping. Rest on the perches. The floor is missing.
      say The middle of the cage is not as empty as it looks. Follow the gems.
    </script>
    <script for="tablet" x="57" y="11">
      say The statue stretches its wings. "You call that flying? I am the Fairy. I have 4 points, I turn as I like, and I pass over pieces and pits. Only where I land turns our colour."
      say "To attack, I dive on someone and then retreat to an empty octagon, for 2 points or by one step. Nowhere to land, no dive. And any attack kills me, so choose well. The Vulture flies the same way."
      say "He also hides a Wall of Illusion on an octagon of his colour. It stops walkers and bolts, and ten bolts break it. I can fly over it, but if I land on it I am sent back."
      change openable_wall_3 floor
      change invisible_wall wall
      put stairs 59 11
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 15 9
      go 32 13
      go 39 6
      go 48 18
      go 57 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 33
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 999996997999993999996396393333338988w8899996693631233w3333499989 1fce0f43
      play 989696393 933d8fd4
    </tape>
  </level>

  <level title="The Observatory">
    <features palette="sanctum" chance_odds="none"/>
    <grid><![CDATA[
      {#########################  #   #    ############################}
      {#######                    ττ11τ11τ1τ                    #######}
      {#####          µµµµµµµ    ττ1ττ!ττ1ττ    @@@               #####}
      {###           µµ11µ11µµ   τ1τ11τ11ττ     @e@                 ###}
      {#    W       µµ1µµ!µµ1µ   τττττττττ      @@@!                  #}
      {#    σσσσσσσ µ1µ11µ11µµ   YYY                      (((         #}
      {#   σσ22σ22σσµµµµµµµµµ   YY*YY       Z             (e(         #}
      {#   σ2σσ!σσ2σ  XXXXX      YYY    +              XXX(((!(((     #}
      {#   σσ22σ22σσ XXXWXXX  +                 ###    XWX    (e(     #}
      {# ΣΣΣΣΣΣΣσσσ   XXXXX              ##########R   XXX   )((()))  #}
      {#ΣΣ22Σ22ΣΣ                ##################R         )3) )3)  #}
      {#Σ2ΣΣ!ΣΣ2Σ   B        P!     666666666666L##R +   B   )))!)))  #}
      {#ΣΣ2ΣΣ22ΣΣ        YYY     ##################R             )3)  #}
      {# ΣΣΣπππππππ     YYYYY           ###########R  XXX $$$ $$$)))  #}
      {#   ππ22ππ2ππ +  YYCYY      +   #  #     ###  XX*XX$3$ $3$     #}
      {#   π2ππ!ππ2π    YYYYY         #    #          XXX $$$!$$$     #}
      {#   ππ2ππ22ππ  ΓΓΓYYYΓ   S             + ααα ααα   $3$ $3$     #}
      {#    πππππππ  ΓΓ22ΓΓ2ΓΓ                 αα3α α3α   $$$ $$$     #}
      {#             Γ2ΓΓ!ΓΓ2Γ     ßßß ßßß     α3αα!ααα          W    #}
      {###           ΓΓ2Γ Γ2ΓΓ    ßß3ß ß3ßß    αα3α α3α             ###}
      {#####          ΓΓΓ ΓΓΓ     ß3ßß!ßß3ß     ααα ααα           #####}
      {#######                    ßß3ß ß3ßß                     #######}
      {################################################################}
    ]]></grid>
    <text x="25" y="0">DO NOT WISH</text>
    <colour x="23" y="2">11111 11 11 11111</colour>
    <colour x="18" y="3">1  111               111 11</colour>
    <colour x="14" y="4">1 11                           1111</colour>
    <colour x="12" y="5">11                                  111</colour>
    <colour x="11" y="6">11                 1111111             11</colour>
    <colour x="9" y="7">11    44444  1111          11111       222 11</colour>
    <colour x="8" y="8">1     444 44411                 1eee    2 2   11</colour>
    <colour x="7" y="9">1       444441             eeeeeeeeee    222    1</colour>
    <colour x="18" y="10">11      eeeeeeeeeeeeeeeeee            1</colour>
    <colour x="6" y="11">1           1                       ee            1</colour>
    <colour x="26" y="12">eeeeeeeeeeeeeeeeee           11</colour>
    <colour x="7" y="13">1                         6eeeeeeeeee   999     1</colour>
    <colour x="8" y="14">1             1         6  6    1eee  99 99   11</colour>
    <colour x="9" y="15">11           11111    6    61111      999  11</colour>
    <colour x="11" y="16">11             11111111111             11</colour>
    <colour x="12" y="17">111                                 111</colour>
    <colour x="14" y="18">1 11                           1111</colour>
    <colour x="18" y="19">11 111               111 11</colour>
    <colour x="23" y="20">11111 11 11 11111</colour>
    <field type="teleport_target" area="14 6 48 16"/>
    <script for="tablet" x="44" y="4" footnote="yes">
      fire activator_1
      put floor 29 11
    </script>
    <script for="tablet" x="54" y="7" footnote="yes">
      fire activator_2
      put floor 30 11
    </script>
    <script for="tablet" x="57" y="11" footnote="yes">
      fire activator_3
      put floor 31 11
    </script>
    <script for="tablet" x="54" y="15" footnote="yes">
      fire activator_4
      put floor 32 11
    </script>
    <script for="tablet" x="44" y="18" footnote="yes">
      fire activator_5
      put floor 33 11
    </script>
    <script for="tablet" x="31" y="20" footnote="yes">
      fire activator_6
      put floor 34 11
    </script>
    <script for="tablet" x="18" y="18" footnote="yes">
      fire activator_7
      put floor 35 11
    </script>
    <script for="tablet" x="8" y="15" footnote="yes">
      fire activator_8
      put floor 36 11
    </script>
    <script for="tablet" x="5" y="11" footnote="yes">
      fire activator_9
      put floor 37 11
    </script>
    <script for="tablet" x="8" y="7" footnote="yes">
      fire activator_10
      put floor 38 11
    </script>
    <script for="tablet" x="18" y="4" footnote="yes">
      fire activator_11
      put floor 39 11
    </script>
    <script for="tablet" x="31" y="2" footnote="yes">
      fire activator_12
      put floor 40 11
    </script>
    <script for="tablet" x="23" y="11">
      say The stairs are inside the telescope, behind twelve lenses. Touch the heart of a constellation, and one lens clears.
      say Its stars also come down to see who did that. The order is up to you, and the planets are brittle.
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 5 11
      go 8 7
      go 18 4
      go 31 2
      go 44 4
      go 54 7
      go 57 11
      go 54 15
      go 44 18
      go 31 20
      go 18 18
      go 8 15
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 34
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 7714444771147w1144896ww98999999663w3299333333669979986w693963333 f3ffe135
      play 669999666333322533325w411221141111447887777444414111227777411111 0930504f
      play 44788577777745111999999366669993333666666666666666 729cada4
    </tape>
  </level>

  <level title="The Incense Courts">
    <features palette="sanctum" chance_odds="none"/>
    <grid><![CDATA[
      {################################################################}
      {#+ ~     ~       ~     1    ## 3W ####* RRRRRRRRRRRRRRRRRRRRRRR#}
      {#  ~  ~  ~  ~~~  ~  ~~~~~~  ##1111####RR   RRRRRRRRRaRRRR     R#}
      {#K    ~     ~ ~     ~+      ##1111####RRRRR +   RRRRRRRR RRRR R#}
      {#~~~~~~~~~~~~ ~~~~~~~~~~  ####1111####RRRRR RRRR RRRRRR RRRRR R#}
      {#*+   1          1   ~   #####    ####RRRR RRRRR RRRRR RRRRRR R#}
      {#~~~~~~~~~~~~~~~~~~  ~  ######    ####RRR RRRRRRR+  RR RRRaRR R#}
      {# W     1               #####W     ###RRR RRRaRRRRRR  RRRRRRRKR#}
      {#~~~~~~~~~~~~~~~~~~~~   ####          RR   RRRRRRRRRRRRRRRRRRRR#}
      {#####################   #    ##VV##    #   #####################}
      {#                           ########        2222          3    #}
      {# P !                       D D D L##       2222              *#}
      {#                           ########        2222            3  #}
      {#####################   #    ##VV##    #   #####################}
      {# W \/      \/      \/                       v  v  v     v+ v K#}
      {#       n/ 2    n/        ###     W###       v     v  v  v  v  #}
      {#     +        2          ####    ####       v  v  v  v  v  v  #}
      {# 2 n/      n/      n/    ####    ####       v  v  v  v  v  v  #}
      {#       \/      \/        ####1111####       v  v  v  v     v  #}
      {#      2      +           ####1111####       v  v     v  v  v  #}
      {#K  \/      \/      \/    ####1111####          v  v  v  v  v  #}
      {#       n/      n/        #### W3 ####       v  v* v+ v  v    C#}
      {################################################################}
    ]]></grid>
    <colour x="29" y="9">dd  dd</colour>
    <colour x="28" y="10">dddddddd</colour>
    <colour x="35" y="11">dd</colour>
    <colour x="28" y="12">dddddddd</colour>
    <colour x="29" y="13">dd  dd</colour>
    <field type="zoom" area="0 0 28 9"/>
    <field type="zoom" area="35 0 63 9"/>
    <field type="zoom" area="0 13 28 22"/>
    <field type="zoom" area="35 13 63 22"/>
    <field type="confusion" area="1 1 19 3"/>
    <field type="confusion" area="45 1 62 8"/>
    <field type="confusion" area="1 14 17 21"/>
    <field type="confusion" area="47 14 62 21"/>
    <field type="teleport_target" area="1 10 26 12"/>
    <script for="tablet" x="4" y="11">
      say In the purple smoke, left is right and up is down. The monks called this enlightenment.
      say Four courts, four keys, three doors. Skip the court you like least, or keep a key for later.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 1 3
      go 61 7
      go 1 20
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 35
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 9666666666666666669889999974444449933666699336699391711447711444 b62193cf
      play 477114666663111113339669669963366336w599789996447874474121114447 4903818e
      play 888822223666999896366323666111w21212w117111744477741111474216w33 4b76e6d8
      play 99363666999998114w411w471144144446369999666666666 94342708
    </tape>
  </level>

  <level title="Seven Chapels">
    <features palette="sanctum" chance_odds="none" floor_pattern="bricks" generator_odds="20"/>
    <grid><![CDATA[
      {#######     ##########     ##########     ######################}
      {################################################################}
      {######  ###  ########+ #±# +########$ ### $#####################}
      {####     *     #### 2  ÆÆÆ  2 ####3$$  W  $$3###################}
      {####     û     ####2         2####3$$  ò  $$3########    #######}
      {####           ####           ####3$$     $$3########     ######}
      {#####         ######         ######$$     $$#######         ####}
      {########   ############   ############   #########   ~~~~ ~~~~##}
      {#W                                            W###   ~* ~~~ *~##}
      {#      XX  XX  XX  XX  XX  XX  XX  XX  XX  XX  ### ö ~   ~   ~ #}
      {#             222   1       1       1   222    456 ö ~       ~ #}
      {# P !                           1       222 G  456 ö ~~  L  ~~ #}
      {#             222   1       1       1   222    456 ö  ~~   ~~  #}
      {#      XX  XX  XX  XX  XX  XX  XX  XX  XX  XX  ### ö   ~~ ~~   #}
      {#c                                            W###            ##}
      {########   ############   ############   #########           ###}
      {#####         ######         ######         #######         ####}
      {####           ####           ####           ########     ######}
      {####2         2####     ô     ####2         2###################}
      {#### 2  æææ  2 ####     +     #### 2  ùùù  2 ###################}
      {######+ #≥# +########  ###  ########+ #≤# +#####################}
      {################################################################}
      {#######     ########        #########    #######################}
    ]]></grid>
    <text x="7" y="0">GREED          SLOTH          WRATH</text>
    <text x="53" y="4">LOVE</text>
    <text x="7" y="22">PRIDE        GLUTTONY         ENVY</text>
    <colour x="8" y="2">eee            e e            eee</colour>
    <colour x="1" y="11">555 55555555555555555555555555555555555   5555</colour>
    <colour x="8" y="20">e e            eee            e e</colour>
    <field type="script" area="9 4 9 4">
      say Greed draws a crowd.
      fire creation_trap
    </field>
    <field type="script" area="39 4 39 4">
      say Wrath is catching.
      fire activator_4
    </field>
    <field type="script" area="24 18 24 18">
      say Gluttony slows you down. Or everything else speeds up.
      fire speed_time
    </field>
    <field type="no_spawn" area="1 8 5 14"/>
    <field type="no_spawn" area="48 4 63 18"/>
    <field type="teleport_target" area="1 8 46 14"/>
    <script for="tablet" x="4" y="11">
      say Six sins and an afterthought. Sloth, Pride and Envy each open one screen of the far chapel.
      say The other three are optional, and pay in the middle of the floor. You know how that goes.
    </script>
    <plan>
      start gems 25 whips 8 power 3
      go 9 20
      go 24 2
      go 39 20
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 36
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 636333113337www79999w5w6669999669997799911333366633663333w311333 b4e9b644
      play 789899996996669333336979 94342708
    </tape>
  </level>

  <level title="The Masked Ball">
    <features
      palette="sanctum"
      chance_odds="none"
      blinking_walls="on"
      appearance="red=gem"
      floor_pattern="dots"
      delay_slow="30"/>
    <grid><![CDATA[
      {################################################################}
      {############  W  #######  +  #######  W  #######     ###########}
      {########### X * X ##### X * X ##### X * X ##### X * X ##########}
      {#########          7~~         7~~         7~~          ########}
      {#########  1  h  1 ~7~ 1  h  1 ~7~ 1  h  1 ~7~ 1  h  1  ########}
      {#########          ~~7         ~~7         ~~7          ########}
      {#########   1 + 1  7~~  1   1  7~~  1   1  7~~  1 + 1   #   ####}
      {#########          ~7~         ~7~         ~7~            *   ##}
      {#########          ~~7         ~~7         ~~7          h     ##}
      {#####         X    7~~    X    7~~    X    7~~    X            #}
      {#####        X X   ~7~   X X   ~7~   X X   ~7~   X X           #}
      {#L  4 P !   X   X  ~~7  X + X  ~~7  X + X  ~~7  X   X h      ! #}
      {#####        X X   7~~   X X   7~~   X X   7~~   X X           #}
      {#####         X    ~7~    X    ~7~    X    ~7~    X            #}
      {#########          ~~7         ~~7         ~~7                ##}
      {#########          7~~         7~~         7~~            Z   ##}
      {#########   1 + 1  ~7~  1   1  ~7~  1   1  ~7~  1 + 1   #   ####}
      {#########          ~~7         ~~7         ~~7          ########}
      {#########  1     1 7~~ 1  h  1 7~~ 1  h  1 7~~ 1  h  1  ########}
      {#########          ~7~         ~7~         ~7~          ########}
      {########### X * X ##### X * X ##### X * X ##### X * X ##########}
      {############     #######  W  #######  +  #######  W  ###########}
      {################################################################}
    ]]></grid>
    <colour x="9" y="3">5  55  55      55  55      55  55      55  55</colour>
    <colour x="10" y="4">5    5  5   5    5  5   5    5  5   5    5  55</colour>
    <colour x="10" y="5">55  55  5   55  55  5   55  55  5   55  55  55</colour>
    <colour x="9" y="6">5   5   5       5   5       5   5       5   5</colour>
    <colour x="9" y="7">5  55  55      55  55      55  55      55  55</colour>
    <colour x="10" y="8">55  55  5   55  55  5   55  55  5   55  55  55</colour>
    <colour x="10" y="9">55   5  5   55   5  5   55   5  5   55   5  55</colour>
    <colour x="9" y="10">5  5   55      5   55      5   55      5   55</colour>
    <colour x="9" y="11">5   5   5       5   5       5   5       5   5</colour>
    <colour x="10" y="12">55  5   5   55  5   5   55  5   5   55  5   55</colour>
    <colour x="10" y="13">55   5  5   55   5  5   55   5  5   55   5  55</colour>
    <colour x="9" y="14">5  55  55      55  55      55  55      55  55</colour>
    <colour x="9" y="15">5  55  55      55  55      55  55      55  55</colour>
    <colour x="10" y="16">55   5  5   55   5  5   55   5  5   55   5  55</colour>
    <colour x="10" y="17">55  55  5   55  55  5   55  55  5   55  55  55</colour>
    <colour x="9" y="18">5  55  5       55  5       55  5       55  5</colour>
    <colour x="9" y="19">5  55  55      55  55      55  55      55  55</colour>
    <field type="teleport_target" area="5 3 18 19"/>
    <script for="tablet" x="8" y="11">
      say Tonight: dancing, and guests who drop in. Some of the gems are wearing masks; real ones keep still.
      say The curtains flicker. Wait for a gap, with furniture at your back. The way out opens when the band has had its say.
    </script>
    <script for="tablet" x="61" y="11">
      say Midnight. Masks off!
      set appearance none
      change nugget blinker
      fire open_spell_1
      say The way out is open. Any gold that you left lying about has just stood up.
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 61 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 37
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 9999999w9993363399699663361239699696333623696699993333363333777w 9173293e
      play 747777771111114574144777722171177777711444321w447771111114411444 77d3bb21
    </tape>
  </level>

  <level title="Trembyle Reflects">
    <features palette="sanctum" chance_odds="none" appearance="openable_wall_3=statue"/>
    <grid><![CDATA[
      {                1111111        RR        1111111                }
      {  ###########################  RR  :::::::::::::::::::::::::::  }
      {  #         2       2     [ #  RR  : |     2       2   h     :  }
      {                            #  RR  :                            }
      {      ###################   #  RR  :   :::::::::::::::::::      }
      {  #   # +    2        W #   #  RR  :   : W        2    + :   :  }
      {  #111#                 #   ###RR:::   :                 :111:  }
      {  #111#   ##### ##### < #   #  RR  :   : " ::::: :::::   :111:  }
      {  #   #   #         #   #####  RR  :::::   :         :   :   :  }
      {  #   # X #         #####   #  RR  :   :::::         : ; :   :  }
      {  #   #   #  X ! X  #   #####  RR  :::::   :  ;   ;  :   :   :  }
      {  #   #   #6   P                                !   6:   :   :  }
      {  # X # + #  X   X  #   #####  RR  :::::   :  ;   ;  : + : ; :  }
      {  #   #111#         # + #   #  RR  :   : + :         :111:   :  }
      {  # 2 #111# W       #   #   #  RR  :   :   :       W :111: h :  }
      {  #   #111###########   # + #  RR  : + :   :::::::::::111:   :  }
      {  #            #        #   #  RR  :   :        :            :  }
      {  #      2     #  *     #   #  RR  :   :     *  :     2      :  }
      {  #   ###################   #  RR  :   :::::::::::::::::::   :  }
      {  # +       #               #  RR  :               :       + :  }
      {  #         #         *     # 2RR2 :     *   h     :         :  }
      {  ###########################      :::::::::::::::::::::::::::  }
      {W                                                              W}
    ]]></grid>
    <colour x="16" y="11">cccccccccccccccccccccccccccccccc</colour>
    <field type="script" area="20 11 20 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="script" area="24 11 24 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="script" area="28 11 28 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="script" area="31 11 32 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="script" area="35 11 35 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="script" area="39 11 39 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="script" area="43 11 43 11">
      say Canuk's line. You feel a little more like masonry.
      take gems 15
    </field>
    <field type="teleport_target" area="11 8 19 14"/>
    <script for="tablet" x="15" y="10">
      say Beyond the water lies this same hall, reflected, but with its walls unseen. Learn this side well.
      say The straight way across is Canuk's line. Each gap in it costs 15 gems.
    </script>
    <script for="tablet" x="48" y="11">
      say The statue and its reflection both cough. "Trembyle. Wizard. I foresaw you, though taller. I walk straight with no limit of points, until I cross a square of his colour."
      say "Or I stand still and cast the Talon, in a line, at the first thing there. It stones an enemy, half-stones a whole Troll and kills the Vulture. A friend it cures, unless he was stoned on the turn just gone."
      say "The Mirror in the middle stands for three turns and lies flat for three. Standing, it bounces a bolt's north to south and south to north. Due east and west pass through."
      say "Canuk's Spell flies just as far, and nothing cures a mage. So never, never step into Canuk's line."
      change invisible_wall wall
      change openable_wall_3 floor
      put stairs 50 11
    </script>
    <plan>
      start gems 25 whips 8 power 3
      avoid 20 11 20 11
      avoid 24 11 24 11
      avoid 28 11 28 11
      avoid 35 11 35 11
      avoid 39 11 39 11
      avoid 43 11 43 11
      avoid 31 11 32 11
      go 48 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 38
      score 0
      inventory gems 25 whips 8 teleports 0 keys 0 power 3
      play 77997w4741111252932225w217177788885w8697771122223131222222336666 2a013208
      play 6666666666666666666666993666366666666666666666666666666988888888 3a4755da
      play 88978888711122222222114479w88888888774411113393 935e30c9
    </tape>
  </level>

  <level title="The Empty Throne">
    <features
      palette="sanctum"
      chance_odds="none"
      floor_pattern="bricks"
      quake_drops="breakable_wall"
      hide="amulet"/>
    <grid><![CDATA[
      {################################################################}
      {##############+<#####W*#####+*#####W|#####+*##### *#############}
      {########VV  )))))))))))))))))))))))))))))))))))))VV#############}
      {########V   ))22)))))22)))))33)))))33)))))ee3333)  #############}
      {########    ))22)))))22)))))33)))))33)))))333333)       ########}
      {########    ))))))))))))))))))))))))))))))))3333)         ######}
      {########   ##)))))##)))))##)))))##)))))##)))))##)       )))#####}
      {########   ##)))))##)))))##)))))##)))))##)))))##        )j) ####}
      {########    ))11)))))11)))))11)))))11)))))11))      X   ))) ####}
      {# W         ))))))))))))))))))))))))))))))))))    X   ####  C###}
      {#                                                        # 44###}
      {#  P !                                                 A # 4â###}
      {#                                                        # 44###}
      {# W         ))))))))))))))))))))))))))))))))))    X   ####  *###}
      {########    ))11)))))11)))))11)))))11)))))11))      X   ))) ####}
      {########   ##)))))##)))))##)))))##)))))##)))))##        )j) ####}
      {########   ##)))))##)))))##)))))##)))))##)))))##)       )))#####}
      {########    ))))))))))))))))))))))))))))))))3333)         ######}
      {########    ))22)))))22)))))33)))))33)))))333333)       ########}
      {########V   ))22)))))22)))))33)))))33)))))ee3333)  #############}
      {########VV  )))))))))))))))))))))))))))))))))))))VV#############}
      {##############+*##### *#####+[#####W*#####+"#####W*#############}
      {################################################################}
    ]]></grid>
    <colour x="11" y="6">ff     ff     ff     ff     ff     ff</colour>
    <colour x="11" y="7">ff     ff     ff     ff     ff     ff</colour>
    <colour x="54" y="9">eeee</colour>
    <colour x="1" y="10">44444444444444444444444444444444444444444444444444444444e</colour>
    <colour x="2" y="11">4 4 4444444444444444444444444444444444444444444444444 4e</colour>
    <colour x="1" y="12">44444444444444444444444444444444444444444444444444444444e</colour>
    <colour x="54" y="13">eeee</colour>
    <colour x="11" y="15">ff     ff     ff     ff     ff     ff</colour>
    <colour x="11" y="16">ff     ff     ff     ff     ff     ff</colour>
    <field type="no_quake" area="1 9 8 13"/>
    <field type="no_quake" area="53 4 63 18"/>
    <field type="no_growth" area="1 9 8 13"/>
    <field type="no_vanish" area="53 4 63 18"/>
    <field type="no_teleport" area="51 0 63 22"/>
    <script for="artifact" x="55" y="11">
      say It is made of painted cheese. Under it is a note: "Too easy? Look behind the chair. Then run."
      fire activator_3
      fire speed_time
      fire quake_trap
      fire wall_vanish
      set lava_rate 500
      put golem 11 10
      put golem 11 12
      show amulet
      fire open_spell_1
    </script>
    <script for="amulet" x="60" y="11">
      say The Mutant's own amulet, still warm. A stair opens by the door that you came in at.
      score 10000
      put stairs 1 11
    </script>
    <script for="tablet" x="5" y="11">
      say The throne room. The guards do not stir, the carpet is clear, and the prize is sitting on the chair. How nice.
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 55 11
      go 60 11
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 39
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 9966993336666666666666666666666666666666669999333633779936333111 de119f02
      play w1747777774477w77771744111w777w5w1115777441177177113217411114444 7f792ea9
      play 11 200ac63c
    </tape>
  </level>

  <level title="All the Way Down">
    <features palette="cellars" chance_odds="none" blinking_walls="on"/>
    <grid><![CDATA[
      {################################################################}
      {#W  111111 2    22     11111   ## W      RRRRRRRRRRRaRRR    e C#}
      {#                      11111   D        RRaRRRR  +RRRRRRR    e #}
      {#      XX    XX    XX       2  ##    U RRRRRRRU ±  RRRRRRR  d  #}
      {#       X     X     X   222 2  ##      RRRRRRRR   RRRRRRRR     #}
      {# P !   X     X+  K X   222 ########   RRRRRRRRRRRRRRRRRRRn   \#}
      {#       X     X     X   22############  RRRRaRRRRRRRRaRRR//////#}
      {#      XX    XX    XX    ####      ####  RRRRRRRRRRRRRRR //////#}
      {#                       ###    **    ###  RRRRRRRRRRRRR        #}
      {#W  111111 2    22     ###  +      +  ###    RRRRRRR           #}
      {##########################            ######################  ##}
      {##                    4566      A   *  #####################  ##}
      {## #######################            ######################  ##}
      {#                   ~7 ###         +  ###           VV         #}
      {#       p        «  7~  ###    **    ###    s    g  VV         #}
      {#                   ~7   ####      ####             VV         #}
      {#   ############    7~    ############         *    VV         #}
      {# 3     + W         ~7      ########           H    VV  i  i   #}
      {# 3         +       7~         ##       s           VV         #}
      {#   ############    ~7         ## 333       OOOOOOO VV         #}
      {#                   7~            333    g   O   O  VV    i    #}
      {#≤        p      «  ~7    + W  ## 333        O ≥ O+ VV W      +#}
      {################################################################}
    ]]></grid>
    <colour x="28" y="5">eeeeeeee</colour>
    <colour x="26" y="6">eeeeeeeeeeee</colour>
    <colour x="25" y="7">eeee      eeee</colour>
    <colour x="24" y="8">eee          eee</colour>
    <colour x="23" y="9">eee            eee</colour>
    <colour x="23" y="10">eee            eee</colour>
    <colour x="39" y="11">eee</colour>
    <colour x="23" y="12">eee            eee</colour>
    <colour x="23" y="13">eee            eee</colour>
    <colour x="24" y="14">eee          eee</colour>
    <colour x="25" y="15">eeee      eeee</colour>
    <colour x="4" y="16">666666666666          eeeeeeeeeeee</colour>
    <colour x="28" y="17">eeeeeeee</colour>
    <colour x="4" y="19">666666666666</colour>
    <field type="confusion" area="1 20 6 21"/>
    <field type="script" area="32 2 32 2">
      set palette grottoes
    </field>
    <field type="script" area="60 11 61 11">
      set palette forges
    </field>
    <field type="script" area="31 20 31 20">
      set palette sanctum
      put blinker 5 18
      put blinker 6 18
    </field>
    <field type="script" area="25 9 27 13">
      say It is very quiet in here.
      fire zap
      zoom 21 4 42 18
    </field>
    <field type="teleport_target" area="1 1 7 9"/>
    <script for="tablet" x="4" y="5">
      say The last lock was built from what was left over: some cellar, some grotto, a little forge.
      say Three spells open it. You have done all this before.
    </script>
    <script for="artifact" x="32" y="11">
      zoom all
      say The real one, this time. It is far too big for you. As you lift it, the wall ahead slides away.
      say Beyond it is a balcony. Below the balcony, in rows, stand all the people who got this far.
      score 50000
      win
    </script>
    <plan>
      start gems 30 whips 8 power 3
      go 18 5
      go 48 3
      push 56 17 53 17
      push 59 17 52 17
      go 47 17
      go 47 21
      go 1 21
    </plan>
    <tape>
      citadel tape 1
      episode The Hall of Statues
      seed 1
      level 40
      score 0
      inventory gems 30 whips 8 teleports 0 keys 0 power 3
      play 9996w69393966w236331336996696w6999669663323512418674371w631523w1 791f7650
      play w133322111134449993334444444w4774111133777774w11117w171447747477 7efd78df
      play 77417111117444147441119228888889966666666666666666666669996333 96edd5b7
    </tape>
  </level>
  <tape>
    citadel tape 1
    episode The Hall of Statues
    seed 1
    level 1
    score 0
    inventory gems 10 whips 2 teleports 0 keys 0 power 2
    play 93999666699777779912333333333663669639333999w6999666669777999933 0762761e
    play 3311133966333363377889997891231112233329639936666666666977998973 066ffd69
    play 2111333666636966697597789371253313113323221137798889999666666669 219ed41d
    play 7797799641133133366663966669777899911132331444417444477799113311 3fea629c
    play 3314441222239939393379988744477774444444477447788912233666666697 df26f566
    play 8882222144114444174444777444666331133111328799977744444411112146 26779161
    play 9933647787799777888996633222111366666666669363693696669366666666 b11f40c6
    play 6693666639663331211333293113331233778978999555555555555555555555 be805e44
    play 5555555555555555555555555555555555555555555555555555555555555555 981c80bc
    play 55555555555555555555555559633w9999996333398895555555555555555555 40686b46
    play 5555555555555555555555555555555555555555555555555555555555555555 e7451071
    play 5555555555555555555555555555555555555555555555555555555555555555 155ea095
    play 5555555555555555555555555555555555555555555555555555563333666696 af971a3b
    play 636w697777144719366999933333333396355555555555555555555555555555 05cc059d
    play 5555555555555555555555555555555778888991122222132222223377888888 c644139c
    play 7777777771111111444477741117777411111111111111777888888888888993 73449dfe
    play 3333333999999633333999333333www3337789999w3399999333339993336999 603110e2
    play 3339637798789123236336993377114411123633693939933666366993699698 c7fcff2c
    play 7891232141144ww41447714w7441771147747877799989996699666633647744 63bf76ac
    play 4411441112363369966663369969899966441112141147744441144111236336 cdb6030e
    play 9666693366669693369969899966969988797711477444411477444411417477 89d41d4c
    play 4114774111332111333211239377898999669966663369963277114774444114 0bb6d1db
    play 4111236336996639337744441147747899966996666336633323633699693633 71084e32
    play 5636999633633w988988789123236336993377114775114471w41744w7711477 bfbc0be6
    play ww119788999669939889996699666633699636311221239399323t9666666999 34e154e1
    play 6669997799996666333336699999633996663336669969633396311323336663 f1dcedf4
    play 3333999999339966633333399999966333963993396139774444178888996666 674242b2
    play 66666636699977999966663333332ww223396639663966539663w96966633996 6260cd63
    play 3744444444145w41744444174417441778969999993996663336669969663333 b0b136eb
    play 7777441411444777444117741111144777774444111133111441112111122293 007ba522
    play 9698878796113323339996999363336333633399339996999693339933963669 87b641e5
    play 5w6w66w663937789999996666666666666666666666666666666666666666666 bc76309b
    play 9666637444414444444444444444444444444444444444444444113336666666 35e0e028
    play 6666666666832666666666666666666666999633993137774441114444444444 a1880578
    play 4444444477714444444444444444411113336366666666666666666666666666 5b605577
    play 6666666666677444444444444444444444444432666666666666666666666666 0068b3c1
    play 6666991133996696333132222111333997779896666666999999969666933393 053419ae
    play 7www891441111111333233336w33777899974747477777411111144444447878 20c76b97
    play 9997411133323666666699999996966696636636996366636333333366666632 96d8e386
    play 1112999333411797144196699336637447778877739999963333777777779133 3bcd712d
    play 663366963w33666666669333999996333w337777771114474114447736669633 ab59e79f
    play 3333332331237744196669366637444777877778999999996936311699996663 6b506057
    play 6636666666666666666696666w69ww66663666666666933333ww1w3122223244 eb502903
    play 11w114444441744174447474www4ww1ww111w744744444174444445777441111 515488f7
    play 7999989996666666666637444444444441112141969899966666666666666696 1ea43a9a
    play 9669666666333939666666666666666666393w96666666666666w63696666666 584b26b4
    play 6666666663711555555555555555555555555555555555555555555555555555 d0fa7d5d
    play 5555555555555555555555555555555555555555555555555555555555555555 cc8b163d
    play 5555555555555555555555555555555555555555555555555555555555555555 8772ef1b
    play 5555555555555555555557744444444w44w133w3w2w2361211147477144w114w c8edecc1
    play w4175w55555w5555555555555555555555555555555555555555555555555555 db0d8abe
    play 5555555555555555555555555555555555555555777777111144141111111747 961c392d
    play 111144493993139999966669632366999933363334996w3333223w333777785w a5e04e05
    play 8777744477117774111322144788w87977717486393331312339397899889969 09c4c80a
    play 6332223333699966398999963333336669113399939639933677478669666633 e50a1f0f
    play 665699w69663w28744141144477444414448w6w599w66665w696666363w7474w ffa701d7
    play 4441444w17114486666331111133669366669641144771447799999774444484 b69c41db
    play 8444477744444411144477474196363366699966666633366666838266966633 89028fb6
    play 3777444144469963333639693799774444144444114444469996693939633377 7be489c7
    play 7417441441114446438669666663669666666663663666666666939396639366 c6b411a2
    play 6666666666666666666666666666666666666666666933379911113377144441 0e548c2f
    play w444444444w444444444w444444444w444444447444444111119339636666666 c57b0db2
    play 666665666666666666666w666666666666666699666666311111233717771117 96f4bd62
    play 41444444444573w1444w5w4474w577415w414444444444777411741171939633 a3a0be4e
    play 2222223366666699998889969399996363333311336666644444799699966669 ee07b96a
    play 9999996233332378771777991111111144781141111211777788211314444666 8301b53a
    play 6996393396366374477997779969771744411111174111222123318874114444 eb3244ee
    play 4477899947899639886666697891777111777446633399633331444111741444 ac2919c8
    play 4177712239996332222223366666699998889996399996363336666695w63w66 7f261721
    play 9996333939693366666669696888877463322211233222211998887757999888 78ab5899
    play 9993666666663332w22222222113399636666669637998888899911152222111 a146d2b9
    play 1444444771117899888888887799417444444447111222113799888999366666 d0e7d19c
    play 6633332252222223633666666999988889996666669369393778977899112332 058a0861
    play 3369899969669666666w93966669666466663666663666666636633632333111 62f3ad79
    play 11141w4451414444444444741474414474444477787879993996966669666666 4c9f7f23
    play 666w366666333252124414145444444788789933132321239396333222213122 0e362bf5
    play 3231237758787889998899999666636696666633332222222222222678888888 e27b4541
    play 78889999966663669666663333133333w323113w114446w669998w8987747477 d2b357d0
    play 7999677444444411996666666666366963717444444444444414444446666669 5dd3365e
    play 666933999999963333333667w777777714444475777774477444111111111337 8d3dad14
    play 79999999996663366333333666636993w36666w3999999999966633363223113 55f22af5
    play 3779978874777444114111511111w41777577877966977771996633693913899 01d24651
    play 9999999w666636333311123333214475w4111w9w9339969w87999966366666w9 55354415
    play 9996999966396333323336666111444441111115311441474777711119963333 eb1e7a2e
    play 6966969697999999666669993336666666333333363966w99666339744111112 7940b8b6
    play 33393744741177741141969996999w7744447777744444411111111333232229 cb201b28
    play 96666699333636666744w7417411666666666666969999966666111118888766 d5dbb9df
    play 6666611211111138888888887666666666w6633232222w233366667777872222 92a0cc2d
    play 2166666667411111888766666666647777777899222222222166666666441117 44ced2ec
    play 774177999999777175799999111113233333333366w699333ww3639666663666 2d1c3b9d
    play 6666666922222214541778888766666666666666744741444411122211474788 d80bbf21
    play 8876666666666666666666666666474174447788777477444444411716666666 04e467de
    play 9222222221666666666666666666666666677911178999999696ww6369666363 1dc33c59
    play 33333337777777744744w4444117111117111174447414444444714111222117 d1cd2f67
    play 4442312689599698887774787977889666336333332366666669889911233666 73712ba5
    play 399633996353w69963374444447777777777774771777ww77746333333933633 bdcb64fb
    play 333333333366666996336666693966699939999w3336936314144736w9669747 25e3c7da
    play 7741777744478777741144141119677444447366666666696699333333133378 1b1275ac
    play 9997469999999666664444111111121333396333632378747774177774411111 93092ec7
    play 1111144447741144444771777777771111113741174493398889997777988997 f55c04ab
    play 1111469999933366989122322233333333333366698888999666666666323366 c4f0d5f0
    play 6666666321147744444444441144446666996666666666336693666666632363 98b90dff
    play 669996663666966633366666644444w477744441444744111444471444444444 649cfe53
    play 44447777444111444444466666666999963333666666666666698888w9666666 8ebd34dd
    play 6666669888799w66666666666988874444444444449966999976669w77777899 860bcace
    play 89121123333213369693999336363697997879w7898912111w2w333w23333999 c0a391ea
    play 6996336533636369787878ww877989891213223w322223653333666666778888 4e4f45dc
    play 888w888888889136666663966663332333939885w86699999966666663111111 b503e9c2
    play 1111111111337999999999999999333w89399999633333999964111177789444 26ae7bdc
    play 41141111111112327777778ww636999993133635936333333333377777111111 c7c65ebb
    play 1999999996333339669666666113336999996333799666666666666666666666 3606d1c4
    play 123366996993966666661111121444411447444144175441444446666www7774 dd54cdf7
    play 44444444444ww444444444444444444422222333333337777777788991122288 445fb1df
    play 8899666666666666666ww1236696363966666366666669999666666666666697 51be9bc7
    play 7777744444444444441111199999666666666666633333314444444444441441 47157d4f
    play 4441744114744414444444447774111111366666666333t66666666666666666 1c551711
    play 6666697777774444444444444417444444111366663963666966366699999633 2b495d91
    play 3333144444444441714417141444414741444444477774441111111366666666 8496f7c8
    play 663663696966666239666966636656933396w569399333666669639999969999 4eaf8a52
    play 966311363666699336333213333666333966666666363666666328744444w474 6e0402c2
    play 74444444417774447777999969999996666665w6636366632211133377799988 d5ae06a4
    play 744474744444444111111444414w477777774444411111111111111222236664 e3dcf490
    play 4478888999999999963999996636333363123333336333339933377771777444 2b3d8ae6
    play 7577799996999999666612239699663666322111233336997444444444444444 2ac26852
    play 4441111111111555555555555555555555555555555555555555555555w55555 7a68c9c0
    play 5555w55555555555555555555555555555555555555555555555555555555555 4fea1a80
    play 5555555555555555555555555555555555555555555555555555555555555555 6f07b024
    play 5599993333666666966374414444447777899999666666666666666666666666 72a4f1bb
    play 6666666666666666333333333355555555555555555555555555555555555555 7642ced1
    play 5555555555555555555555555555555555555555555555555555555555555555 b1b06d3a
    play 5555555555555555555555555555555555555555555555555555555555555555 490d5114
    play 5555555555557777111144444474419663666666978899999966311131111133 1a664429
    play 3331333167777741111414444444444447478887774111222141444444444444 ef2869b7
    play 7477774141113788888888888888888886666333333333369666366666933223 17510f0c
    play 3222226666669966666666633666666666664444444444477444444444114444 35a2279f
    play 44444444444444444444444478896666666699666666666666w66w66w6996666 8e613bcd
    play 66666336666666666644444444444774444444441144w4447744444444441144 7b4c63c2
    play 78874444666666666669966666666666336666666668887444444444w4w44444 fbd21a4e
    play 444444444444466666666666666666666666988744444w444444444444444114 692af335
    play 4474111441144413666666988966669889666669966666666666336666666698 71023ed6
    play 8966666996669423114444444447887444788966644444444447887444744711 fd7cb05c
    play 77778977444444446666666663696666666639396w3936939666636666w66666 54a59ffb
    play 69661213w3212123123144444444174444444477741141477774777511114444 88448149
    play 4444444144717111223377888888888888888882333966396666666666633232 ef7b6354
    play 939396996336393931333666666666663w69636632374444444444444444444w 3c375c61
    play 77741114477774777w7141444419666331444444441966666666977444444444 a2cf5804
    play 4444444111222223366666666666666666666666666666666666666666696636 704b97e8
    play 666669366666999996997999993999996396393333338988888w999936936312 6b3b1366
    play 33333372999899896963937714444771147w1144896ww98999999663w3299333 35d31900
    play 333669979986w693963333669999666333322533325w41122114111144788777 d497d0b0
    play 7444414111227777411111447885777777451118777777899999966633333326 3ca88839
    play 93314113313399999966666644444w4136374796666666666666669666666666 b1e39b87
    play 6666666698899999744444499336666993366993917114477114444771146666 259f1d7b
    play 63111113339669669963366336w5997899964478744741211144478888222236 476d5c29
    play 66999896366323666111w21212w117111744477741111474216w339936366699 7f59ce81
    play 9998211w117w3636474177717747111193697779988999744666697444444993 ce96a1e6
    play 3666699336699337711447711444477114666663111123133363333313w13788 5f1e8039
    play 999w999633333333988917877122117877777173222221988888933312228889 b0ba4bbe
    play 3323998897823332399221477777777977777778991133333332211114477717 a41d683d
    play 99666666636333113337w579999w6ww939999669997799911333366633663333 bb4a51fe
    play w3113337w779977w599788979976621729313366666111333774111111129696 ea9ceb21
    play 337747797777744414111112376621729377797577799997877923369991w115 f5c85987
    play 12144444111111111112999w3337777877787774666666993366666666666599 fbb906f0
    play 336666666363999636666336693333369799999999w999336123699969633363 42ae9a49
    play 339996699633969996635333336333377411w111141112337777777774742111 456a6dbb
    play 1233337777877477474877778999944114147774411111221233333399693393 74c7587f
    play 223333789999999969888789999441144447744441121417777111111144w114 3244a0aa
    play 4477997w4741111252932225w217177788885888871122222w23122222233666 8059492a
    play 666w666666666666666666669933963666666666666666666666666669888888 914bfd56
    play 8888888888711122222222117788888888774411113333377777997744444666 cecf7468
    play 6633232399669933366666666666666666666666666666666699993336337799 6c813f2a
    play 3633379777774444711221177ww9w77994741w4444742w14w74w47w415w41717 36a38ef3
    play 71211121447111744444441313789996w69393966w236331336996696w699966 92bcb9ba
    play 9663337134271112w1w133322111134449993334444444w47741111337774441 4ff7ca63
    play 77144w41147747477774171111444444147411191199666666663w9999939633 f0939ba2
    play 33636335w6639w99999993966663333699996698857778999991111125333221 14652f49
    play 441233333377741117887411137771471414777414114711717777471w477774 db3c3242
    play 444444444479666666666666666666666699699666331133774 a74b72ce
  </tape>
</episode>
