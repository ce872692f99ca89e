<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tymbal-project">
    <comment>Tymbal project</comment>
    <comment xml:lang="de">Tymbal-Projekt</comment>
    <comment xml:lang="es">Proyecto de Tymbal</comment>
    <comment xml:lang="fr">Projet Tymbal</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="tymbal"/>
    <glob pattern="*.tymbal"/>
  </mime-type>
</mime-info>
