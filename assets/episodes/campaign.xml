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
    play 9996999966396333323336666 5bc125bf
  </tape>
</episode>
