; `makensis bundle/installer.nsi` packs dist/antomata into an installer that needs no administrator.
Unicode true
Name "Antomata"
OutFile "..\dist\antomata-windows-setup.exe"
Target amd64-unicode
RequestExecutionLevel user
InstallDir "$LOCALAPPDATA\Programs\Antomata"
ManifestDPIAware true

!include MUI2.nsh
!define WINDOW "$INSTDIR\antomataw.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Antomata"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Associate ending
    WriteRegStr HKCU "Software\Classes\.${ending}" "" "Antomata.${ending}"
    WriteRegStr HKCU "Software\Classes\Antomata.${ending}" "" "Antomata ${ending}"
    WriteRegStr HKCU "Software\Classes\Antomata.${ending}\DefaultIcon" "" "${WINDOW}"
    WriteRegStr HKCU "Software\Classes\Antomata.${ending}\shell\open\command" "" '"${WINDOW}" "%1"'
!macroend

!macro Dissociate ending
    ReadRegStr $0 HKCU "Software\Classes\.${ending}" ""
    StrCmp $0 "Antomata.${ending}" 0 +2
    DeleteRegKey HKCU "Software\Classes\.${ending}"
    DeleteRegKey HKCU "Software\Classes\Antomata.${ending}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    RMDir /r "$INSTDIR\_internal"  ; An earlier release's libraries must not mix with these.
    SetOutPath "$INSTDIR"
    File /r "..\dist\antomata\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Antomata.lnk" "${WINDOW}"
    WriteRegStr HKCU "${LISTING}" DisplayName "Antomata"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    !insertmacro Associate lesson
    !insertmacro Associate answer
    !insertmacro TellExplorer
SectionEnd

; Only what was installed goes, so files that the user saved beside the program stay.
Section Uninstall
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\antomata.exe"
    Delete "${WINDOW}"
    Delete "$INSTDIR\antomata.png"
    Delete "$INSTDIR\LICENSE"
    Delete "$INSTDIR\THIRD-PARTY-LICENCES.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Antomata.lnk"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro Dissociate lesson
    !insertmacro Dissociate answer
    !insertmacro TellExplorer
SectionEnd
