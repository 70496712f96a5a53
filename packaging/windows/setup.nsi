; The Windows set-up. for_windows.py defines FOLDER, SETUP, ICON, BANNER, AUTHORS, VERSION,
; FOUR_NUMBERS, KILOBYTES and TARGET.
; The family's files are in $LOCALAPPDATA\juste-mot, which is never touched.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define TITLE "Le juste mot"
!define PROGRAM "juste-mot.exe"
!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\juste-mot"

Name "${TITLE}"
OutFile "${SETUP}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${REGISTRY}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_WELCOMEPAGE_TITLE "${TITLE} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(WhereItIs)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses; the first serves for all the others.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"

LangString Welcome ${LANG_ENGLISH} "The French word game with letter dice and an hourglass.$\n$\nIt will be installed for you alone, with no need for an administrator. If you have played before, your games and settings are kept."
LangString Welcome ${LANG_FRENCH} "Le jeu de mots avec des dés à lettres et un sablier.$\n$\nIl sera installé pour vous seulement, sans droits d’administrateur. Si vous avez déjà joué, vos parties et vos réglages sont conservés."
LangString Ready ${LANG_ENGLISH} "The game is ready"
LangString Ready ${LANG_FRENCH} "Le jeu est prêt"
LangString WhereItIs ${LANG_ENGLISH} "You will find it on the desktop and in the Start menu."
LangString WhereItIs ${LANG_FRENCH} "Vous le trouverez sur le bureau et dans le menu Démarrer."
LangString PlayNow ${LANG_ENGLISH} "Play now"
LangString PlayNow ${LANG_FRENCH} "Jouer maintenant"
LangString Farewell ${LANG_ENGLISH} "The game will be removed. Your games, records and settings are kept."
LangString Farewell ${LANG_FRENCH} "Le jeu va être désinstallé. Vos parties, vos records et vos réglages sont conservés."
LangString StillOpen ${LANG_ENGLISH} "${TITLE} is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "${TITLE} est ouvert. Fermez-le, puis réessayez."
LangString TooOld ${LANG_ENGLISH} "${TITLE} needs 64-bit Windows 10 or later."
LangString TooOld ${LANG_FRENCH} "${TITLE} demande Windows 10 ou plus récent, en 64 bits."

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "${TITLE}"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "${TITLE}"
VIAddVersionKey /LANG=0 "CompanyName" "${AUTHORS}"
VIAddVersionKey /LANG=0 "LegalCopyright" "© ${AUTHORS}"

; Only what a set-up put there, and only beside our own program: /D= can name any folder.
; Windows will not delete a program that is running, which is how an open game is noticed.
!macro RemoveProgram
    ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
        ${Do}
            Delete "$INSTDIR\${PROGRAM}"
            ${IfNot} ${FileExists} "$INSTDIR\${PROGRAM}"
                ${Break}
            ${EndIf}
            ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
                SetErrorLevel 2
                Quit
            ${EndIf}
        ${Loop}
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\LICENSE.txt"
        Delete "$INSTDIR\NOTICES.txt"
    ${EndIf}
!macroend

Section
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"
    CreateShortcut "$DESKTOP\${TITLE}.lnk" "$INSTDIR\${PROGRAM}"
    WriteRegStr HKCU "${REGISTRY}" "DisplayName" "${TITLE}"
    WriteRegStr HKCU "${REGISTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${REGISTRY}" "DisplayIcon" "$INSTDIR\${PROGRAM}"
    WriteRegStr HKCU "${REGISTRY}" "Publisher" "${AUTHORS}"
    WriteRegStr HKCU "${REGISTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${REGISTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${REGISTRY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${REGISTRY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${REGISTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${REGISTRY}" "NoRepair" 1
SectionEnd

Section "Uninstall"
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    Delete "$DESKTOP\${TITLE}.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
