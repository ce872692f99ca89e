# cmake -DPROGRAM=... -DTEMPLATE=... -DPAGE=... -DVERSION=... -P WritePage.cmake
# Writes a manual page. In the template, @OPTIONS@ stands for the options in the program's --help, and @COMMANDS@ for
# the help of each command that it lists.

# English, whatever the builder's locale and preferences, and with no display.
set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})
set(ENV{XDG_CONFIG_HOME} ${PAGE}.settings)
set(ENV{QT_QPA_PLATFORM} offscreen)

function(read_help result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(to_roff result text)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REGEX REPLACE "\n    +" " " text "${text}")
    string(REGEX REPLACE "\n  (-[^<\n]+) <([^>]+)> +" "\n.TP\n\\\\fB\\1\\\\fR \\\\fI\\2\\\\fR\n\\\\&" text "${text}")
    string(REGEX REPLACE "\n  (-., [^ ]+|[^ ]+) +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "–" "\\(en" text "${text}")
    string(STRIP "${text}" text)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

read_help(help)
if(help MATCHES "\nOptions:((\n  [^\n]+)+)")
    to_roff(OPTIONS "${CMAKE_MATCH_1}")
elseif(help MATCHES "COMMAND[^\n]*\n((\n  [^\n]+)+)")
    string(REGEX MATCHALL "\n  [a-z]+" commands "${CMAKE_MATCH_1}")
    list(TRANSFORM commands STRIP)
    foreach(command ${commands})
        read_help(help ${command})
        string(REGEX REPLACE "^Usage: ([^\n]+)" ".SS ${command}\n.B \\1\n.PP" help "${help}")
        string(REPLACE "\n\nOptions:" "" help "${help}")
        to_roff(section "${help}")
        string(APPEND COMMANDS "${section}\n")
    endforeach()
    string(STRIP "${COMMANDS}" COMMANDS)
else()
    message(FATAL_ERROR "The help of ${PROGRAM} lists no options and no commands in English:\n${help}")
endif()

string(TIMESTAMP DATE "%Y-%m-%d" UTC)
file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${PAGE} "${page}")
