<?xml version="1.0" encoding="UTF-8"?>
<tileset name="water" tilewidth="8" tileheight="8" spacing="2" margin="1" columns="4" objectalignment="bottom">
 <tileoffset x="2" y="-3"/>
 <image source="../art/water.png" trans="ff00ff" width="40" height="20"/>
 <tile id="1" class="wave">
  <animation>
   <frame tileid="2" duration="100"/>
   <frame tileid="5" duration="250"/>
  </animation>
 </tile>
 <tile id="3" type="unused">
  <properties>
   <property name="depth" type="int" value="3"/>
   <property name="name">splash</property>
  </properties>
  <animation>
   <frame tileid="7" duration="50"/>
   <frame tileid="0" duration="0"/>
  </animation>
 </tile>
</tileset>
