<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>Le juste mot</name>
  <summary>Word game with letter dice and an hourglass</summary>
  <summary xml:lang="fr">Jeu de mots avec des dés à lettres et un sablier</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND LGPL-3.0-only AND MPL-2.0 AND CC-BY-SA-4.0 AND CC-BY-4.0 AND OFL-1.1</project_license>
  <developer_name>$authors</developer_name>
  <description>
    <p>
      Throw twelve coloured letters, turn the hourglass and look for the French or English word
      that scores best.
      One to eight players, people or robots, share one screen. The game keeps the score sheet,
      explains each word and never uses the internet.
    </p>
    <p xml:lang="fr">
      Lancez douze lettres de couleur, retournez le sablier et cherchez le mot qui rapporte le plus.
      De un à huit joueurs, humains ou robots, partagent un même écran. Le jeu tient la feuille de
      marque, explique chaque mot et n’utilise jamais Internet.
    </p>
  </description>
  <launchable type="desktop-id">juste-mot.desktop</launchable>
  <provides>
    <binary>juste-mot</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
