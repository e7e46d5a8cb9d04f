#include "formats/westwood/art/anim-mix-cipher.h"

#include <gcrypt.h>
#include <glib/gi18n.h>

#include "core/anim-error.h"

/* The games' public RSA key: a two-byte header, then the modulus with its highest byte first. */
#define PUBLIC_KEY "AihRvNoIbTn85FZRYNZRcT+i6KpU+maCsEqr3Q5q+LDB5tH7Tz2qQ38V"
#define PUBLIC_KEY_HEADER 2
#define PUBLIC_EXPONENT 65537

#define SEALED_HALF (ANIM_MIX_SEALED_KEY_SIZE / 2)
#define OPEN_HALF (SEALED_HALF - 1)
#define BLOWFISH_KEY_SIZE 56

static gpointer
start_library (gpointer data)
{
  gcry_check_version (NULL);
  gcry_control (GCRYCTL_DISABLE_SECMEM, 0);
  gcry_control (GCRYCTL_INITIALIZATION_FINISHED, 0);
  return NULL;
}

/* Both numbers have their lowest byte first. */
static void
unseal_half (const guint8 *sealed, guint8 *open)
{
  gsize key_size, size = 0;
  g_autofree guint8 *key = g_base64_decode (PUBLIC_KEY, &key_size);
  gcry_mpi_t exponent = gcry_mpi_set_ui (NULL, PUBLIC_EXPONENT), modulus, number;
  guint8 digits[SEALED_HALF];

  for (int i = 0; i < SEALED_HALF; i++)
    digits[i] = sealed[SEALED_HALF - 1 - i];
  gcry_mpi_scan (&number, GCRYMPI_FMT_USG, digits, sizeof digits, NULL);
  gcry_mpi_scan (&modulus, GCRYMPI_FMT_USG, key + PUBLIC_KEY_HEADER, key_size - PUBLIC_KEY_HEADER,
                 NULL);
  gcry_mpi_powm (number, number, exponent, modulus);
  gcry_mpi_print (GCRYMPI_FMT_USG, digits, sizeof digits, &size, number);
  for (gsize i = 0; i < OPEN_HALF; i++)
    open[i] = i < size ? digits[size - 1 - i] : 0;

  gcry_mpi_release (number);
  gcry_mpi_release (modulus);
  gcry_mpi_release (exponent);
}

AnimMixCipher *
anim_mix_cipher_new (const guint8 sealed[ANIM_MIX_SEALED_KEY_SIZE], GError **error)
{
  static GOnce started = G_ONCE_INIT;
  g_autoptr (AnimMixCipher) cipher = NULL;
  guint8 key[2 * OPEN_HALF];
  gcry_error_t status;

  g_once (&started, start_library, NULL);
  unseal_half (sealed, key);
  unseal_half (sealed + SEALED_HALF, key + OPEN_HALF);

  status = gcry_cipher_open (&cipher, GCRY_CIPHER_BLOWFISH, GCRY_CIPHER_MODE_ECB, 0);
  if (status == 0)
    status = gcry_cipher_ctl (cipher, GCRYCTL_SET_ALLOW_WEAK_KEY, NULL, TRUE);
  if (status == 0)
    status = gcry_cipher_setkey (cipher, key, BLOWFISH_KEY_SIZE);
  if (status == 0 || gcry_err_code (status) == GPG_ERR_WEAK_KEY)
    return g_steal_pointer (&cipher);

  anim_fail (error, ANIM_ERROR_UNSUPPORTED, _ ("The archive can’t be deciphered: %s"),
             gcry_strerror (status));
  return NULL;
}

void
anim_mix_cipher_free (AnimMixCipher *cipher)
{
  gcry_cipher_close (cipher);
}

GBytes *
anim_mix_cipher_decipher (AnimMixCipher *cipher, GBytes *bytes)
{
  gsize size = g_bytes_get_size (bytes) / ANIM_MIX_BLOCK_SIZE * ANIM_MIX_BLOCK_SIZE;
  guint8 *plain = g_malloc0 (size + 1);

  if (size > 0)
    gcry_cipher_decrypt (cipher, plain, size, g_bytes_get_data (bytes, NULL), size);
  return g_bytes_new_take (plain, size);
}
