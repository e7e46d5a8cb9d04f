/* Runs the real animeditor-cli. */

#pragma once

#include "support/scratch.h"

/* The strings last as long as the scratch. */
typedef struct
{
  const char *out, *err;
} CliOutput;

const char *run_cli_get_path (void);

/* Runs it in the scratch folder, with @arguments split as a shell would, and asserts that it exits
 * with @status. */
CliOutput run_cli (Scratch *scratch, int status, const char *arguments);
