/* Included before each of the student's files, so that any number of them may have a main. */
#pragma GCC system_header
#pragma weak main
