# Makes Debian's copyright file of licences.txt. Debian wants a pointer in place of a licence that it ships itself.
/^ *Apache License$/,/APPENDIX: How to apply/c\
The Apache License 2.0 is in /usr/share/common-licenses/Apache-2.0 on Debian,\
and in licences.txt beside this file.
/To apply the Apache License to your work/,/identification within third-party archives/d
