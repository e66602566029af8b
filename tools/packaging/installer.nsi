; The Windows installer. nsis.py defines BUILD, INSTALLER, VERSION, FOUR_NUMBERS and KILOBYTES.
; It installs for one user, so it needs no administrator, and it never touches %LOCALAPPDATA%\spring-table.

; Debian's NSIS can make a 64-bit installer, which a 64-bit Wine needs. NSIS for Windows makes only 32-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define TITLE "Spring Table"
!define KOREAN_TITLE "스프링 테이블"
!define FOLDER "$LOCALAPPDATA\Programs\${TITLE}"
!define GAME "$INSTDIR\${TITLE}.exe"
!define COMMANDS "$INSTDIR\spring-table.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define IN_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\spring-table"

Name "$(Title)"
OutFile "${INSTALLER}"
BrandingText "${TITLE} ${VERSION}"
AllowSkipFiles off

!define MUI_ICON "${BUILD}\icon.ico"
!define MUI_UNICON "${BUILD}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BUILD}\panel.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight ; a page's shape depends on the language's font

!define MUI_WELCOMEPAGE_TITLE "$(Title) ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE WaitUntilClosed
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "$(Installing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(Moment)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(InStartMenu)"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!insertmacro MUI_PAGE_FINISH

!define MUI_PAGE_HEADER_TEXT "$(Remove)"
!define MUI_PAGE_HEADER_SUBTEXT ""
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE un.WaitUntilClosed
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(Remove)"
!define MUI_PAGE_HEADER_SUBTEXT "$(Moment)"
!define MUI_INSTFILESPAGE_FINISHHEADER_TEXT "$(Removed)"
!define MUI_INSTFILESPAGE_FINISHHEADER_SUBTEXT "$(DataStayed)"
!insertmacro MUI_UNPAGE_INSTFILES

; The language is that of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean
SetFont /LANG=${LANG_KOREAN} "Malgun Gothic" 9

!macro Text NAME ENGLISH KOREAN
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_KOREAN} "${KOREAN}"
!macroend
!insertmacro Text Title "${TITLE}" "${KOREAN_TITLE}"
!insertmacro Text Welcome \
  "Two quiet garden games: Spring Garden and Ohanami.$\n$\nThis installs them for you alone, and needs no administrator. It replaces any other version, and your games, players and settings stay." \
  "고요한 정원 게임, 봄의 정원과 오하나미예요.$\n$\n지금 사용자에게만 설치하므로 관리자 권한이 필요 없어요.$\n$\n다른 버전이 있으면 이 버전으로 바꿔요.$\n게임 기록과 참가자, 설정은 그대로 남아요."
!insertmacro Text Installing "Installing" "설치하고 있어요"
!insertmacro Text Moment "This takes a moment." "잠시만 기다려 주세요."
!insertmacro Text Ready "Ready to play" "설치를 마쳤어요"
!insertmacro Text InStartMenu "${TITLE} is in the Start menu." "시작 메뉴에서 ${KOREAN_TITLE}을 열 수 있어요."
!insertmacro Text PlayNow "&Play now" "지금 열기(&P)"
!insertmacro Text Remove "Uninstall ${TITLE}" "${KOREAN_TITLE} 제거"
!insertmacro Text DataStays \
  "This removes the program. Your games, players and settings stay on this computer." \
  "프로그램만 지워요. 게임 기록과 참가자, 설정은 이 컴퓨터에 그대로 남아요."
!insertmacro Text Removed "Uninstalled" "제거했어요"
!insertmacro Text DataStayed \
  "Install it again, and your games will be there." \
  "다시 설치하면 게임 기록을 그대로 이어 갈 수 있어요."
!insertmacro Text StillOpen \
  "${TITLE} is open. Close it, then choose Retry." \
  "${KOREAN_TITLE}이 열려 있어요. 닫은 다음 다시 시도해 주세요."
!insertmacro Text WrongWindows \
  "${TITLE} needs 64-bit Windows 10 or later." \
  "${KOREAN_TITLE}은 64비트 Windows 10 이상에서만 실행돼요."

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; Windows lets nobody write to a program that is running. Cancel stays on the page, or ends a silent run with 2.
!macro WaitFor PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; The installer and the uninstaller each need their own copy of a function.
!macro Functions PREFIX
  Function ${PREFIX}WaitUntilClosed
    !insertmacro WaitFor "${GAME}"
    !insertmacro WaitFor "${COMMANDS}"
  FunctionEnd

  Function ${PREFIX}RemoveProgram
    Call ${PREFIX}WaitUntilClosed ; a silent run has had no page
    Delete "$SMPROGRAMS\${TITLE}.lnk"
    Delete "$SMPROGRAMS\${KOREAN_TITLE}.lnk"
    Delete "${GAME}"
    Delete "${COMMANDS}"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  FunctionEnd
!macroend
!insertmacro Functions ""
!insertmacro Functions "un."

; The folder is always the same, so nothing is ever deleted from one that holds somebody's own files.
Function .onInit
  StrCpy $INSTDIR "${FOLDER}"
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(WrongWindows)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function un.onInit
  StrCpy $INSTDIR "${FOLDER}"
FunctionEnd

Section
  Call RemoveProgram
  SetOutPath "$INSTDIR\licences"
  File /r "${BUILD}\licences\*"
  SetOutPath "$INSTDIR"
  File /r "${BUILD}\spring-table\*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\$(Title).lnk" "${GAME}"
  WriteRegStr HKCU "${IN_APPS}" DisplayName "$(Title)"
  WriteRegStr HKCU "${IN_APPS}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${IN_APPS}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${IN_APPS}" Publisher "${TITLE}"
  WriteRegStr HKCU "${IN_APPS}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${IN_APPS}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${IN_APPS}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${IN_APPS}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${IN_APPS}" NoModify 1
  WriteRegDWORD HKCU "${IN_APPS}" NoRepair 1
SectionEnd

Section Uninstall
  Call un.RemoveProgram
  Delete "${UNINSTALLER}"
  SetOutPath "$TEMP" ; a program's current folder cannot be removed
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${IN_APPS}"
SectionEnd
