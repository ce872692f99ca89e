; The installer, which scripts/package-windows.sh makes. It installs for one user, so it needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS all
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tymbal"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Tymbal.Project"

Name "Tymbal ${VERSION}"
BrandingText " "
OutFile "${PACKAGES}/Tymbal-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Tymbal"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!define MUI_ICON "${PACKAGES}/../packaging/windows/tymbal.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tymbal.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Spanish

LangString project ${LANG_ENGLISH} "Tymbal project"
LangString project ${LANG_GERMAN} "Tymbal-Projekt"
LangString project ${LANG_FRENCH} "Projet Tymbal"
LangString project ${LANG_SPANISH} "Proyecto de Tymbal"
LangString running ${LANG_ENGLISH} "Tymbal is running. Close it, and try again."
LangString running ${LANG_GERMAN} "Tymbal läuft noch. Schließen Sie es, und versuchen Sie es erneut."
LangString running ${LANG_FRENCH} "Tymbal est ouvert. Fermez-le, puis réessayez."
LangString running ${LANG_SPANISH} "Tymbal está abierto. Ciérrelo y vuelva a intentarlo."

; Both programs load this library, and Windows lets nobody write to one that is loaded.
!macro WaitUntilClosed
    ${Do}
        ${IfNot} ${FileExists} "$INSTDIR\Qt6Core.dll"
            ${Break}
        ${EndIf}
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version may have had other files.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${PACKAGES}/Tymbal-${VERSION}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; This is the folder in which the shortcut starts Tymbal.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Tymbal.lnk" "$INSTDIR\tymbal.exe"

    WriteRegStr HKCU "${CLASSES}\.tymbal" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(project)"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\tymbal.exe,0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\tymbal.exe" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName Tymbal
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\tymbal.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Settings and unfiled projects are the user's work, so they stay.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${PACKAGES}/installed.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tymbal.lnk"

    DeleteRegKey HKCU "${CLASSES}\.tymbal"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    ${RefreshShellIcons}
SectionEnd
