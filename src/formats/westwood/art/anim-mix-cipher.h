/* The cipher that hides the index of some MIX archives. */

#pragma once

#include <glib.h>

#define ANIM_MIX_SEALED_KEY_SIZE 80
#define ANIM_MIX_BLOCK_SIZE 8

typedef struct gcry_cipher_handle AnimMixCipher;

/* From the key as an archive holds it. */
AnimMixCipher *anim_mix_cipher_new (const guint8 sealed[ANIM_MIX_SEALED_KEY_SIZE], GError **error);
void anim_mix_cipher_free (AnimMixCipher *cipher);

/* The whole blocks of @bytes, deciphered. */
GBytes *anim_mix_cipher_decipher (AnimMixCipher *cipher, GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimMixCipher, anim_mix_cipher_free)
