<?xml version="1.0" encoding="UTF-8"?>
<!-- Frames are out of order, and one is held. -->
<TextureAtlas imagePath="bat.png">
  <SubTexture name="fly 10" x="9" y="1" width="3" height="5" rotated="true"
              frameX="-2" frameY="-4" frameWidth="12" frameHeight="9"/>
  <SubTexture name="fly 8" x="1" y="1" width="5" height="3" pivotX="3.5" pivotY="9"
              frameX="-2" frameY="-4" frameWidth="12" frameHeight="9"/>
  <SubTexture name="fly 9" x="1" y="1" width="5" height="3" frameX="-2" frameY="-4" frameWidth="12" frameHeight="9"/>
  <SubTexture name="gone.swf/0000" x="0" y="0" width="0" height="0" frameWidth="12" frameHeight="9"/>
  <SubTexture name="b&amp;é.png" x="1" y="1" width="5" height="3" frameX="-7" frameWidth="0"/>
</TextureAtlas>
