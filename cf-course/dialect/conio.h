/* Stands for conio.h and the other small headers of Windows. Their functions are declared by name. */
#pragma GCC system_header
#ifndef cfWINDOWS_CONSOLE
#define cfWINDOWS_CONSOLE

#define _CRTDBG_ALLOC_MEM_DF 1
#define _CRTDBG_LEAK_CHECK_DF 32
#define _CrtSetDbgFlag(flags) ((void)0)
#define _CrtDumpMemoryLeaks() 0
#endif
